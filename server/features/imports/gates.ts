import { pickBy } from "es-toolkit";
import { findBroken } from "../../engine/constraints.ts";
import { createEnv } from "../../engine/formula/env.ts";
import {
  type Balances,
  completeSheet,
  type Game,
  isValues,
  normalizeFields,
  orRefusal,
  RuleError,
  type Sheet,
  sheetFields,
  type Values,
  type Violation,
} from "../../engine/index.ts";
import { programOf } from "../../engine/program/index.ts";
import { priceSheet } from "./prices.ts";

/** The sheet without its bad cells. A map keeps its other rows. */
function soundPart(game: Game, sheet: Values, bad: string[][]): Sheet {
  const sound: Sheet = {};
  for (const [id, field] of Object.entries(sheetFields(game))) {
    const value = sheet[id];
    const spoiled = bad.filter(([root]) => root === id).map(([, row]) => row);
    if (spoiled.length === 0 && value !== undefined) sound[id] = value;
    if (spoiled.length > 0 && field.type === "map" && isValues(value)) {
      sound[id] = pickBy(value, (_entry, row) => !spoiled.includes(String(row)));
    }
  }
  const given = Object.entries(sheetFields(game)).filter(([id]) => id in sound);
  return normalizeFields(Object.fromEntries(given), sound);
}

/**
 * The prices and gates that a row breaks whatever its bad cells were meant to say. `bad` holds their
 * paths, which begin with a field of the sheet or with `balances`.
 */
export function brokenRegardless(
  game: Game,
  row: { sheet: Values; balances: Values },
  bad: string[][],
): Violation[] {
  const priced = priceSheet(game, soundPart(game, row.sheet, bad));
  const unknown = new Set(bad.map(([root]) => root));
  const unpriced = priced.violations.map(({ field }) => field?.split(".")[0]);
  if (unpriced.length > 0 || [...unknown].some((root) => root !== "balances")) {
    // What is worked out may rest on any cell.
    const started = game.sheet.filter(({ id, start }) => start && row.sheet[id] === undefined);
    for (const root of ["derived", ...unpriced, ...started.map(({ id }) => id)]) unknown.add(root);
  }
  const gates = programOf(game).sheet.gates.filter(({ roots, each, field }) =>
    // A gate on each row of a map can judge the rows that are there.
    roots.every(
      (root) => !unknown.has(root) || (each && root === field && isValues(priced.sheet[root])),
    ),
  );
  const amounts = game.currencies.map(({ id }) => [id, Number(row.balances[id]) || 0]);
  const balances: Balances = Object.fromEntries(amounts);
  const broken = orRefusal(() => {
    const sheet = completeSheet(game, priced.sheet, balances);
    return findBroken(gates, createEnv({ sheet, balances }), true);
  });
  return [...priced.violations, ...(broken instanceof RuleError ? [] : broken)];
}
