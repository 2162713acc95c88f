import {
  type LoggedCheck,
  liftWording,
  type Part,
  type WordedResult,
} from "../../encounters/index.ts";
import { holdsText } from "../../fields/holds-text.ts";
import { strictest } from "../../fields/visibility.ts";
import type { OperationResult } from "../../operations/run.ts";
import { type Occasion, Secrecy } from "../../operations/secrecy.ts";
import { operationProgram } from "../../program/index.ts";
import type { Visibility } from "../../rules/platform.ts";
import { type LiveStage, named, type Stage } from "../stage.ts";
import type { Actor } from "../state.ts";

/** Where a check is given text, any of its wording may quote it. */
export function sealResults({ game }: Stage, actor: Actor, made: OperationResult): WordedResult[] {
  return made.checks.map(({ result }) => {
    const inputs = game.checks.find(({ id }) => id === result.check)?.input ?? {};
    return Object.values(inputs).some(holdsText) ? liftWording(result, actor.author) : { result };
  });
}

/** Logs a move or a follow-up. Of one that is not `open`, others see only its label, dice and outcomes. */
export function logResult(
  live: LiveStage,
  actor: Actor,
  occasion: Occasion & { open: boolean | undefined },
  result: OperationResult,
  said: Part[] = [],
): void {
  const { game, unwatched } = live;
  if (unwatched) return;
  const secrecy = new Secrecy(game, { ...occasion, npc: actor.npc });
  const least = occasion.open ? "public" : "owner_and_staff";
  function told(text: string, rested: Visibility, otherwise: string): Part {
    const words = { text, author: actor.author };
    const visibility = strictest([least, rested]);
    if (visibility === "public") return words;
    return { secret: { actor_id: actor.id, visibility }, parts: [words], otherwise };
  }

  // What a manager fills in for an NPC tells of its sheet as well.
  const ofInputs = actor.npc ? "owner_and_staff" : least;
  const checks = sealResults(live, actor, result).map((sealed, index): LoggedCheck => {
    const all = Object.keys(game.checks.find(({ id }) => id === sealed.result.check)?.input ?? {});
    const secrets = [
      ...all.map((input) => ({ input, visibility: ofInputs }) as const),
      ...secrecy.ofInputs(result.checks[index]?.id ?? ""),
    ]
      .filter(({ visibility }) => visibility !== "public")
      .map(({ input, visibility }) => ({ input, secret: { actor_id: actor.id, visibility } }));
    return { ...sealed, secrets };
  });
  const { label } = operationProgram(game, occasion.kind, occasion.id).source;
  const summary = told(result.summary, secrecy.ofSummary(), label);
  const held = result.held.map(({ text, reads }) => told(` (${text})`, secrecy.of(reads), ""));
  const kind = checks.some((check) => check.result.dice.length > 0) ? "roll" : "move";
  const parts = [named(actor), ": ", summary, ...said, ...held];
  live.log.push({ kind, round: live.state.round, parts, checks });
}
