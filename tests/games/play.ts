import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import {
  type CharacterState,
  createSheet,
  flatResult,
  type Game,
  givenDice,
  type OperationKind,
  type OperationResult,
  orRefusal,
  RuleError,
  runCheck,
  runOperation,
  type Values,
} from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";

export const TODAY = 20_000;

const folder = fileURLToPath(new URL("../../schema", import.meta.url));
const { ruleSet, diagnostics } = compile(await readRuleFolder(folder));
if (!ruleSet) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
export const GAMES = ruleSet.games;

type Played = OperationResult & CharacterState;
type Operate = (state: CharacterState, id: string, input?: Values, faces?: number[]) => Played;

interface Table extends Record<"buy" | "apply" | "move" | "correct" | "award", Operate> {
  game: Game;
  check(id: string, input: Values, faces?: number[]): Values;
  create(data: Values): CharacterState;
}

/** A shipped game, played through the engine. Every die given must be used. */
export function play(gameId: string): Table {
  const game = GAMES.find(({ id }) => id === gameId);
  if (!game) throw new Error(`No game is called ${gameId}.`);

  const operate =
    (kind: OperationKind): Operate =>
    ({ sheet, balances }, id, input = {}, faces = []) => {
      const dice = givenDice(faces);
      const request = { sheet, balances, kind, id, input, today: TODAY };
      const result = runOperation(game, request, { newId: randomUUID, dice });
      dice.finish();
      const left = Object.entries(balances).map(([currency, held]) => [
        currency,
        held - (result.cost[currency] ?? 0),
      ]);
      return { ...result, balances: Object.fromEntries(left) };
    };

  return {
    game,
    buy: operate("purchases"),
    apply: operate("applications"),
    move: operate("moves"),
    correct: operate("corrections"),
    award: operate("outcomes"),
    create: (data) => createSheet(game, data, randomUUID),
    check(id, input, faces = []) {
      const dice = givenDice(faces);
      const result = runCheck(game, id, input, dice);
      dice.finish();
      return flatResult(result);
    },
  };
}

/** The ids of the rules that refuse the attempt: none if it is allowed. */
export function refusals(attempt: () => unknown): string[] {
  const result = orRefusal(attempt);
  return result instanceof RuleError ? [...new Set(result.violations.map(({ rule }) => rule))] : [];
}

export function changed(state: CharacterState, sheet: Values, balances = {}): CharacterState {
  return { sheet: { ...state.sheet, ...sheet }, balances: { ...state.balances, ...balances } };
}

export function records(state: CharacterState, list: string): Values[] {
  return state.sheet[list] as Values[];
}

export function idOf(state: CharacterState, list: string, position = 0): string {
  return String(records(state, list)[position]?.id);
}
