import {
  adoptSheet,
  type CharacterState,
  type Field,
  type Fields,
  formSchema,
  type Game,
  mapEntries,
  member,
  orRefusal,
  RuleError,
  sheetFields,
} from "../../engine/index.ts";
import { schemaErrors } from "../../runtime/index.ts";
import type { RowFaults } from "../../spreadsheet/index.ts";
import { newId } from "../../store/index.ts";
import { keptSchema, MAX_AMOUNT } from "../characters/index.ts";
import { withPayments } from "./payments.ts";
import { priceSheet, withoutNeedOfPrices } from "./prices.ts";
import type { GivenRow } from "./rows.ts";

/** Any field may be given. One that has a `start` need not be, nor a price. */
function asGiven(field: Field): Field {
  const optional = field.optional || field.start !== undefined;
  if (field.type !== "list" || field.of.type !== "record") return { ...field, optional };
  return { ...field, optional, of: { ...field.of, fields: withoutNeedOfPrices(field.of.fields) } };
}

function rowSchema(game: Game): object {
  const balances = game.currencies.map(({ id, label }) => [
    id,
    { type: "number", label, max: MAX_AMOUNT, optional: true },
  ]);
  const fields: Fields = {
    sheet: { type: "record", fields: mapEntries(sheetFields(game), asGiven) },
    balances: { type: "record", fields: Object.fromEntries(balances) },
  };
  return formSchema(game, fields, { mode: "stored" });
}

/** Names the record that a complaint is about, such as the second ability. */
function within(game: Game, path: string): string {
  const [, id = "", index] = /^sheet\.(\w+)\.(\d+)\./.exec(path) ?? [];
  return index ? `${sheetFields(game)[id]?.label ?? id} ${Number(index) + 1}: ` : "";
}

/** The character as the rules would keep it, or undefined once its faults are noted. */
export function judgeRow(game: Game, row: GivenRow, faults: RowFaults): CharacterState | undefined {
  const { place, sheet, unread } = row;
  const schema = keptSchema(game, "import", () => rowSchema(game));
  const errors = Object.entries(schemaErrors(schema, { sheet, balances: row.balances }));
  // A cell that could not be read has its complaint already, and is not also missing.
  const spoiled = new Set(unread.map((path) => path.split(".")[0]));
  for (const [path, message] of errors) {
    if (!spoiled.has(path.split(".")[1])) faults.add(place, within(game, path) + message, path);
  }
  if (errors.length > 0 || unread.length > 0) return undefined;

  const amounts = game.currencies.map(({ id }) => [id, member(row.balances, id) ?? 0]);
  const priced = priceSheet(game, sheet);
  const given = { sheet: priced.sheet, balances: Object.fromEntries(amounts) };
  const state =
    priced.violations.length > 0
      ? new RuleError(priced.violations)
      : orRefusal(() => withPayments(game, adoptSheet(game, given, newId), sheet));
  if (!(state instanceof RuleError)) return state;
  for (const { field, message } of state.violations) {
    faults.add(place, message, field ? `sheet.${field}` : undefined);
  }
  return undefined;
}
