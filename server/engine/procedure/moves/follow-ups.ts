import { form, withFields, withWording } from "../../encounters/index.ts";
import { RuleError } from "../../errors.ts";
import {
  followUpForm,
  type OpenFollowUp,
  openFollowUps,
  type RollSituation,
} from "../../follow-ups/offers.ts";
import { runFollowUp } from "../../follow-ups/run.ts";
import type { OperationResult } from "../../operations/run.ts";
import { type FollowUp, remakesRoll } from "../../program/compile-follow-up.ts";
import { noteDue } from "../notes.ts";
import { unseal } from "../seal.ts";
import { characterOf, endingOf, keepSheet, readerOf, shownCharacter } from "../sheets.ts";
import {
  actorOf,
  type Given,
  type LiveStage,
  type Playable,
  quoted,
  type Stage,
} from "../stage.ts";
import type { Actor, ActorRoll } from "../state.ts";
import { logResult, sealResults } from "./log-result.ts";
import { actorField, inputTypes, moveOf, toolsOf } from "./make.ts";

function situationOf(stage: Stage, actor: Actor, roll: ActorRoll): RollSituation {
  const input = unseal(inputTypes(stage.game, roll.move), roll.input);
  const results = roll.results.map(withWording);
  const past = { ...roll, input, results };
  const { sheet, balances } = characterOf(stage, actor);
  return { sheet, balances, roll: past, today: undefined, reader: readerOf(stage, actor) };
}

/** A round asks this of every roll after each step. A roll is replaced as soon as its sheet changes. */
const openToRolls = new WeakMap<ActorRoll, { sees: Stage["sees"]; open: OpenFollowUp[] }>();

/** An encounter pays no currency, and settles its own contests, whose rolls are only re-rolled. */
export function openFor(stage: Stage, actor: Actor): OpenFollowUp[] {
  const { roll } = actor;
  if (!roll || endingOf(stage, actor)) return [];
  const known = openToRolls.get(roll);
  if (known && known.sees === stage.sees) return known.open;
  const isContest = roll.move === stage.game.encounters?.contests?.move;
  const fits = (source: FollowUp): boolean => !source.cost && (remakesRoll(source) || !isContest);
  const open = openFollowUps(stage.game, situationOf(stage, actor, roll), fits);
  openToRolls.set(roll, { sees: stage.sees, open });
  return open;
}

/** Notes how an actor's roll stands in this round's contests. */
export function score({ game }: Stage, actor: Actor, { figures }: OperationResult): void {
  const contests = game.encounters?.contests;
  if (!actor.intent || !contests) return;
  const [points, won, lost] = [contests.score, contests.won, contests.lost].map((name) =>
    figures.find(({ id }) => id === name),
  );
  const result = {
    score: Number(points?.value ?? 0),
    won: won?.text ?? "",
    lost: lost?.text ?? "",
  };
  actor.intent = { ...actor.intent, result };
}

function follow(
  live: LiveStage,
  actor: Actor,
  followUp: OpenFollowUp | undefined,
  given: Given,
): void {
  const { game, state } = live;
  const { roll } = actor;
  if (!roll || !followUp) throw new RuleError("That roll has no such follow-up.");
  const { id } = followUp.source;
  const { target_id: _target, ...input } = given.input;
  const before = characterOf(live, actor, roll.before);
  const situation = situationOf(live, actor, roll);
  const byAnyone = followUp.source.by === "anyone";
  const reader = byAnyone ? { clearance: "public" as const, npc: actor.npc } : situation.reader;
  const request = { followUp, given: input, before, ...situation, reader };
  const result = runFollowUp(game, request, toolsOf(live));
  const { replayed } = result;
  const move = moveOf(game, roll.move);
  const { open } = move;
  keepSheet(live, actor, result.sheet);
  const made = { kind: "follow_ups", id, sheet: situation.sheet, input, open } as const;
  logResult(live, actor, made, result, quoted(given));
  if (!replayed) {
    actor.roll = { ...(actor.roll ?? roll), taken: [...roll.taken, id] };
    return;
  }
  const remade = { kind: "moves", id: move.id, sheet: before.sheet, open } as const;
  logResult(live, actor, { input: situation.roll.input, ...remade }, replayed);
  const results = sealResults(live, actor, replayed);
  actor.roll = { ...roll, results, is_reroll: true, stale: false, taken: [] };
  noteDue(live, { roll: roll.number, actor_id: actor.id }, replayed.figures);
  if (state.rolled && move.id === game.encounters?.contests?.move) score(live, actor, replayed);
}

/** What an actor can do about its own latest roll. */
export function* ownFollowUps(stage: Stage, actor: Actor): Generator<Playable> {
  for (const open of openFor(stage, actor)) {
    const { id, label, description = "", by = "owner", after } = open.source;
    if (by !== "owner") continue;
    yield {
      action: id,
      show: () => ({
        label,
        description,
        form: followUpForm(stage.game, open, shownCharacter(stage, actor)),
        blocked: open.whyBlocked(),
        prominence: !open.whyBlocked() && (stage.state.rolled || after) ? "prompt" : "normal",
      }),
      run: (live, given) => follow(live, actor, open, given),
    };
  }
}

/** What can be done about anyone's latest roll. */
export function* sharedFollowUps(stage: Stage, by: FollowUp["by"][]): Generator<Playable> {
  const { game, state } = stage;
  for (const source of game.follow_ups.filter((each) => by.includes(each.by))) {
    const openTo = (actor: Actor): OpenFollowUp | undefined =>
      openFor(stage, actor).find((open) => open.source === source && !open.whyBlocked());
    const rollers = state.actors.filter(openTo);
    if (rollers.length === 0) continue;
    yield {
      action: source.id,
      show: () => ({
        label: source.label,
        description: source.description ?? "",
        form: withFields(
          followUpForm(game, { source, dice: undefined }, {}),
          form({ target_id: actorField(stage, "Whose roll", rollers) }),
        ),
      }),
      run(live, given) {
        const roller = actorOf(live, given.input.target_id);
        follow(live, roller, openTo(roller), given);
      },
    };
  }
}
