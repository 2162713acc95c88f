import { form, withWording } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { FollowUp } from "../follow-ups/compile-follow-up.ts";
import {
  followUpForm,
  type OpenFollowUp,
  openFollowUps,
  type RollSituation,
} from "../follow-ups/offers.ts";
import { runFollowUp } from "../follow-ups/run.ts";
import type { OperationResult } from "../operations/run.ts";
import { logResult, sealResults } from "./log-result.ts";
import { actorField, keepSheet, moveOf, toolsOf, withFields } from "./moves.ts";
import { noteDue } from "./notes.ts";
import { characterOf, endingOf, readerOf, shownCharacter, unseal } from "./sheets.ts";
import {
  type Actor,
  type ActorRoll,
  actorOf,
  type Deed,
  type Given,
  quoted,
  type Session,
  type Table,
} from "./state.ts";

function situationOf(table: Table, actor: Actor, roll: ActorRoll): RollSituation {
  const input = unseal(moveOf(table.game, roll.move).input, roll.input);
  const results = roll.results.map(withWording);
  const past = { ...roll, input, results };
  return {
    ...characterOf(table, actor),
    roll: past,
    today: undefined,
    reader: readerOf(table, actor),
  };
}

/** An encounter pays no currency, and settles its own contests, whose rolls are only re-rolled. */
export function openFor(table: Table, actor: Actor): OpenFollowUp[] {
  if (!actor.roll || endingOf(table, actor)) return [];
  const open = openFollowUps(table.game, situationOf(table, actor, actor.roll));
  const isContest = actor.roll.move === table.game.encounters?.contests?.move;
  return open.filter(({ source }) => !source.cost && (source.reroll || !isContest));
}

/** Notes how an actor's roll stands in this round's contests. */
export function score({ game }: Table, actor: Actor, { figures }: OperationResult): void {
  const contests = game.encounters?.contests;
  if (!actor.intent || !contests) return;
  const [points, won, lost] = [contests.score, contests.won, contests.lost].map((name) =>
    figures.find(({ id }) => id === name),
  );
  actor.intent.result = {
    score: Number(points?.value ?? 0),
    won: won?.text ?? "",
    lost: lost?.text ?? "",
  };
}

function follow(session: Session, actor: Actor, id: string, given: Given): void {
  const { game, state } = session;
  const { roll } = actor;
  const followUp = openFor(session, actor).find(({ source }) => source.id === id);
  if (!roll || !followUp) throw new RuleError("That roll has no such follow-up.");
  const { target_id: _target, ...input } = given.input;
  const before = characterOf(session, actor, roll.before);
  const situation = situationOf(session, actor, roll);
  const byAnyone = followUp.source.by === "anyone";
  const reader = byAnyone ? { clearance: "public" as const, npc: actor.npc } : situation.reader;
  const request = { ...situation, reader, followUp, given: input, before };
  const { replayed, ...result } = runFollowUp(game, request, toolsOf(session));
  const move = moveOf(game, roll.move);
  const { open } = move;
  keepSheet(session, actor, result);
  const made = { kind: "follow_ups", id, sheet: situation.sheet, input, open } as const;
  logResult(session, actor, made, result, quoted(given));
  if (!replayed) {
    roll.taken.push(id);
    return;
  }
  const remade = { kind: "moves", id: move.id, sheet: before.sheet, open } as const;
  logResult(session, actor, { ...remade, input: situation.roll.input }, replayed);
  const results = sealResults(session, actor, replayed);
  actor.roll = { ...roll, results, is_reroll: true, stale: false, taken: [] };
  noteDue(session, { roll: roll.number, actor_id: actor.id }, replayed.figures);
  if (state.rolled && move.id === game.encounters?.contests?.move) score(session, actor, replayed);
}

function describe(source: FollowUp): Pick<Deed, "action" | "label" | "description"> {
  return { action: source.id, label: source.label, description: source.description ?? "" };
}

/** What an actor can do about its own latest roll. */
export function ownFollowUps(table: Table, actor: Actor): Deed[] {
  const own = openFor(table, actor).filter(({ source }) => (source.by ?? "owner") === "owner");
  return own.map((open) => ({
    ...describe(open.source),
    form: followUpForm(table.game, open, shownCharacter(table, actor)),
    blocked: open.blocked,
    prominence: !open.blocked && (table.state.rolled || open.source.after) ? "prompt" : "normal",
    run: (session, given) => follow(session, actor, open.source.id, given),
  }));
}

/** What can be done about anyone's latest roll. */
export function sharedFollowUps(table: Table, by: FollowUp["by"][]): Deed[] {
  const { game, state } = table;
  const shared = game.follow_ups.filter((source) => by.includes(source.by));
  return shared.flatMap((source): Deed[] => {
    const rollers = state.actors.filter((actor) =>
      openFor(table, actor).some((open) => open.source === source && !open.blocked),
    );
    if (rollers.length === 0) return [];
    const target = form({ target_id: actorField(table, "Whose roll", rollers) });
    const deed: Deed = {
      ...describe(source),
      form: withFields(followUpForm(game, { source, dice: undefined }, {}), target),
      run: (session, given) =>
        follow(session, actorOf(session, given.input.target_id), source.id, given),
    };
    return [deed];
  });
}
