import { findBroken, findBudgets, type PointBudget } from "../constraints.ts";
import { applyEdit } from "../edits.ts";
import { ifKnown, RuleError, refuse, type Violation } from "../errors.ts";
import { normalize, normalizeFields } from "../fields/normalize.ts";
import { findViolations } from "../fields/violations.ts";
import type { Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { programOf } from "../program/index.ts";
import { type Balances, mapEntries, type Sheet, type Values } from "../values.ts";
import { type CharacterState, findSheetViolations } from "./standing.ts";
import { fitTracks } from "./tracks.ts";

/** Every field of the sheet. */
export function sheetFields(game: Game): Fields {
  return programOf(game).sheet.fields;
}

/** The fields that a new character is given: by its player, by dice, or by staff who make it. */
export function creationFields(game: Game): Fields {
  const asked = game.sheet.filter(
    (field) => field.start === undefined && !field.earned && !field.retired,
  );
  return Object.fromEntries(asked.map((field) => [field.id, field]));
}

/** The sheet's numbers that are spent like a currency. */
export function spendableFields(game: Game): Game["sheet"] {
  return game.sheet.filter((field) => field.type === "number" && field.spendable);
}

/** Gives each field that a sheet lacks its start or default: a new sheet's, or one added since. */
export function completeSheet(game: Game, stored: Sheet, balances: Balances = {}): Sheet {
  const { starts } = programOf(game).sheet;
  const sheet = { ...stored };
  for (const field of game.sheet) {
    const { id } = field;
    if (sheet[id] !== undefined) continue;
    const start = starts.get(id);
    const first = start && ifKnown(() => start.run(createEnv({ sheet, balances })));
    const value = normalize(field, first);
    if (value !== undefined) sheet[id] = value;
  }
  return sheet;
}

/** A track that would start beyond its size starts full. What was given is left to be refused. */
function fitStarts(game: Game, given: Sheet, state: CharacterState): Sheet {
  const { edits } = fitTracks(game, state, undefined);
  const started = edits.filter(({ path }) => given[String(path[0])] === undefined);
  return started.reduce(applyEdit, state.sheet);
}

export interface SheetDraft extends CharacterState {
  budgets: PointBudget[];
  violations: Violation[];
}

/** How a character application stands so far. What is not filled in yet breaks nothing. */
export function inspectCreation(game: Game, data: Values): SheetDraft {
  const { creation, gates } = programOf(game).sheet;
  const state = openingState(game, data, () => "draft");
  const env = createEnv(state);
  const violations = findBroken([...creation, ...gates], env, true);
  return { ...state, budgets: findBudgets(creation, env), violations };
}

/** A new character's sheet and opening balances, or a RuleError with every rule that it breaks. */
export function createSheet(game: Game, data: Values, newId: () => string): CharacterState {
  const { tables, sheet } = programOf(game);
  const state = openingState(game, data, newId);
  refuse(findViolations(tables, creationFields(game), state.sheet));
  refuse(findBroken([...sheet.creation, ...sheet.gates], createEnv(state)));
  refuse(findSheetViolations(game, state));
  for (const { id, label } of game.currencies) {
    const amount = state.balances[id] ?? 0;
    if (!Number.isInteger(amount) || amount < 0)
      throw new RuleError(`${label} cannot open at ${amount}.`);
  }
  return state;
}

/** An existing character's sheet: any field may be given, and only the gates bind. */
export function adoptSheet(game: Game, given: CharacterState, newId: () => string): CharacterState {
  const fields = Object.entries(sheetFields(game)).filter(([id]) => given.sheet[id] !== undefined);
  const filled = normalizeFields(Object.fromEntries(fields), given.sheet, newId);
  const whole = { ...given, sheet: completeSheet(game, filled, given.balances) };
  const state = { ...given, sheet: fitStarts(game, filled, whole) };
  refuse(findSheetViolations(game, state));
  return state;
}

function openingState(game: Game, data: Values, newId: () => string): CharacterState {
  const given = normalizeFields(creationFields(game), data, newId);
  const sheet = completeSheet(game, given);
  const env = createEnv({ sheet, balances: {} });
  const { openings } = programOf(game).sheet;
  const balances = mapEntries(openings, (amount) => ifKnown(() => amount.run(env) as number) ?? 0);
  return { sheet: fitStarts(game, given, { sheet, balances }), balances };
}

/** What a new event row starts with, by currency. */
export function suggestedPayout(game: Game): Balances {
  return mapEntries(
    programOf(game).sheet.suggestions,
    (amount) => amount.run(createEnv({})) as number,
  );
}
