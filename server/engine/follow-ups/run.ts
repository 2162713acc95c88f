import type { Dice } from "../dice.ts";
import { RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { type OperationResult, runOperation, type Tools } from "../operations/run.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { asList, mapEntries, type Values } from "../values.ts";
import { factsOf, type OpenFollowUp, type RollSituation } from "./offers.ts";

export interface FollowUpRequest extends RollSituation {
  followUp: OpenFollowUp;
  /** What was given for its form. */
  given: Values;
  /** The character as it was before the roll, which is where a re-roll starts from. */
  before: CharacterState;
}

export interface FollowUpResult extends OperationResult {
  /** The move as a re-roll made it again. `edits` and `cost` then start from `before`. */
  replayed?: OperationResult;
}

/** A re-roll makes the whole move again, so that nothing is left of what the old faces did. */
export function runFollowUp(
  game: Game,
  request: FollowUpRequest,
  tools: Tools & { dice: Dice },
): FollowUpResult {
  const { followUp, roll, before, today } = request;
  const { reroll: _positions, says: _text, ...input } = request.given;
  const own = { ...factsOf(request, followUp.result), id: followUp.source.id, input };
  const run = (state: CharacterState): OperationResult =>
    runOperation(game, { ...own, ...state, kind: "follow_ups" }, tools);
  // First as things stand, so that a refusal comes before any die is drawn.
  const plain = run({ sheet: request.sheet, balances: request.balances });
  if (!followUp.dice) return plain;

  const dice = keptDice(request, pickedPositions(followUp.dice, request.given), tools.dice);
  const move = { ...before, kind: "moves", id: roll.move, input: roll.input, today } as const;
  const replayed = runOperation(game, move, { ...tools, dice });
  const balances = mapEntries(before.balances, (held, id) => held - (replayed.cost[id] ?? 0));
  const paid = run({ sheet: replayed.sheet, balances });
  const cost = mapEntries(balances, (_held, id) => (replayed.cost[id] ?? 0) + (paid.cost[id] ?? 0));
  return { ...paid, cost, edits: [...replayed.edits, ...paid.edits], replayed };
}

/** Counted from 1. */
function pickedPositions(
  { group, most }: NonNullable<OpenFollowUp["dice"]>,
  given: Values,
): number[] {
  const all = group.faces.map((_face, index) => index + 1);
  if (most === undefined) return all;
  const wanted = asList(given.reroll);
  const picked = all.filter((position) => wanted.includes(position));
  if (picked.length === wanted.length && picked.length > 0 && picked.length <= most) return picked;
  const message = `Pick up to ${most} of the ${group.label}, by their positions from 1 to ${all.length}.`;
  throw new RuleError([{ rule: "input", field: "reroll", message }]);
}

/** The old faces in their order, with fresh ones at the picked positions. */
function keptDice({ roll, followUp }: FollowUpRequest, picked: number[], fresh: Dice): Dice {
  const kept = roll.results
    .flatMap((result) => result.dice)
    .flatMap((group) =>
      group.faces.map((face, index) => {
        const isPicked = group === followUp.dice?.group && picked.includes(index + 1);
        return isPicked ? undefined : { face, sides: group.sides };
      }),
    );
  return {
    roll(sides: number): number {
      const old = kept.shift();
      return old?.sides === sides ? old.face : fresh.roll(sides);
    },
  };
}
