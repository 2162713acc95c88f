import { KeptDice } from "../checks/kept-dice.ts";
import type { Dice } from "../dice.ts";
import { RuleError, refuse } from "../errors.ts";
import { normalizeFields } from "../fields/normalize.ts";
import type { Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { inspectOperation } from "../operations/inspect.ts";
import { type OperationResult, runAgreed, runOperation, type Tools } from "../operations/run.ts";
import { tellFaults } from "../operations/secrecy.ts";
import { findShortfalls } from "../operations/terms.ts";
import { remakesRoll } from "../program/compile-follow-up.ts";
import { programOf } from "../program/index.ts";
import type { RolledGroup } from "../rolling/draw.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { asList, type Balances, mapEntries, type Values } from "../values.ts";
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
  const { followUp, roll, before, today, reader } = request;
  const { reroll: _positions, says: _text, ...input } = request.given;
  const facts = factsOf(request, followUp.result);
  const own = { kind: "follow_ups", id: followUp.source.id, input, ...facts } as const;
  // It is allowed and priced as things stand, so that a refusal comes before any die is drawn.
  const plain = runOperation(game, own, tools);
  if (!remakesRoll(followUp.source)) return plain;

  const dice = new KeptDice(roll.results, rerolledDice(request), tools.dice);
  const env = createEnv({ input: normalizeFields(followUp.source.input ?? {}, input) });
  const { adds } = programOf(game).followUps.get(followUp.source.id) ?? {};
  const amounts = mapEntries(adds, (amount) => amount.run(env) as number);
  const move = {
    sheet: before.sheet,
    balances: before.balances,
    kind: "moves",
    id: roll.move,
    input: roll.input,
    added: { check: followUp.source.check, amounts },
    today,
    reader,
  } as const;
  const withOwnCost = (cost: Balances | null): Balances =>
    mapEntries(before.balances, (_held, id) => (cost?.[id] ?? 0) + (plain.cost[id] ?? 0));
  const isPriced = game.moves.some(({ id, cost }) => id === roll.move && cost);
  const price = isPriced ? inspectOperation(game, move).cost : null;
  const shortfalls = findShortfalls(game, withOwnCost(price), before.balances);
  refuse(tellFaults(game, own, shortfalls));

  const remade = runOperation(game, move, { ...tools, dice });
  const checks = remade.checks.map((made) => ({ ...made, result: dice.marked(made.result) }));
  const replayed = { ...remade, checks };
  const balances = mapEntries(before.balances, (held, id) => held - (replayed.cost[id] ?? 0));
  const agreed = { sheet: request.sheet, cost: plain.cost };
  const paid = runAgreed(game, { ...own, sheet: replayed.sheet, balances }, agreed, tools);
  const edits = [...replayed.edits, ...paid.edits];
  return { replayed, ...paid, cost: withOwnCost(replayed.cost), edits };
}

/** Counted from 1. */
function pickedPositions(group: RolledGroup, most: number, given: Values): number[] {
  const all = group.faces.map((_face, index) => index + 1);
  const wanted = asList(given.reroll);
  const picked = all.filter((position) => wanted.includes(position));
  if (picked.length === wanted.length && picked.length > 0 && picked.length <= most) return picked;
  const message = `Pick up to ${most} of the ${group.label}, by their positions from 1 to ${all.length}.`;
  throw new RuleError([{ rule: "input", field: "reroll", message }]);
}

function rerolledDice({
  followUp,
  given,
}: FollowUpRequest): (group: RolledGroup, at: number) => boolean {
  const { source, result, dice } = followUp;
  if (!source.reroll) return () => false;
  const picked =
    dice?.most === undefined ? undefined : pickedPositions(dice.group, dice.most, given);
  const named = result.dice.filter(({ id }) => !dice || id.split(".")[0] === dice.group.id);
  return (group, position) => named.includes(group) && (picked?.includes(position + 1) ?? true);
}
