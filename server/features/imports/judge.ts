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
  type Violation,
} from "../../engine/index.ts";
import { schemaErrors } from "../../runtime/index.ts";
import type { RowFaults } from "../../spreadsheet/index.ts";
import { newId } from "../../store/index.ts";
import { MAX_AMOUNT } from "../characters/index.ts";
import { keptSchema } from "../games/index.ts";
import { brokenRegardless } from "./gates.ts";
import { withPayments } from "./payments.ts";
import { priceSheet, withoutNeedOfPrices } from "./prices.ts";
import type { GivenRow } from "./rows.ts";

/** Any field may be given. One that has a `start` need not be, nor a price. */
function asGiven(field: Field): Field {
  return { ...withoutNeedOfPrices(field), optional: field.optional || field.start !== undefined };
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

function noteViolations({ place }: GivenRow, violations: Violation[], faults: RowFaults): void {
  for (const { field, message } of violations) {
    faults.add(place, message, field ? `sheet.${field}` : undefined);
  }
}

/** Whether a complaint is about a cell that could not be read, or about what lacks that cell. */
function concerns(path: string, unread: string): boolean {
  // A list's records are counted differently in the file, where numbers may be skipped.
  const [one = "", other = ""] = [path, unread].map((it) => `${it}.`.replace(/\.\d+\./, ".N."));
  return one.startsWith(other) || other.startsWith(one);
}

/** The character as the rules would keep it, or undefined once its faults are noted. */
export function judgeRow(game: Game, row: GivenRow, faults: RowFaults): CharacterState | undefined {
  const { place, sheet, unread } = row;
  const schema = keptSchema(game, "import", () => rowSchema(game));
  const errors = Object.entries(schemaErrors(schema, { sheet, balances: row.balances }));
  // A cell that could not be read has its complaint already, and is not also missing.
  for (const [path, message] of errors) {
    if (!unread.some((cell) => concerns(path, cell)))
      faults.add(place, within(game, path) + message, path);
  }
  if (errors.length > 0 || unread.length > 0) {
    const paths = [...errors.map(([path]) => path), ...unread];
    const bad = paths.map((path) => path.replace(/^sheet\./, "").split("."));
    noteViolations(row, brokenRegardless(game, row, bad), faults);
    return undefined;
  }

  const priced = priceSheet(game, sheet);
  if (priced.violations.length > 0) {
    noteViolations(row, brokenRegardless(game, row, []), faults);
    return undefined;
  }
  const amounts = game.currencies.map(({ id }) => [id, member(row.balances, id) ?? 0]);
  const given = { sheet: priced.sheet, balances: Object.fromEntries(amounts) };
  const state = orRefusal(() => withPayments(game, adoptSheet(game, given, newId), sheet));
  if (!(state instanceof RuleError)) return state;
  noteViolations(row, state.violations, faults);
  return undefined;
}
