// What new rules would take from a sheet. Each of these refuses a publication.

import { isBlank } from "../../../engine/fields/readable.ts";
import {
  type CharacterState,
  completeSheet,
  type Field,
  type Fields,
  type Game,
  isValues,
  labelOf,
  member,
  sameValue,
  sheetFields,
  type Value,
} from "../../../engine/index.ts";
import { findUnworkable } from "../../../engine/sheet/derive.ts";
import { labelAt, type ReadSheet } from "../../../engine/sheet/stored.ts";
import type { Carry } from "../../games/index.ts";
import { hasCurrency } from "../../games/index.ts";

export type SheetState = CharacterState & ReadSheet;

export const RETIRE_IT = 'Keep it, with "retired: true".';

function isInUse(field: Field, value: Value): boolean {
  if (value === undefined || sameValue(value, field.default as Value)) return false;
  return value === 0 || !isBlank(value);
}

function dropped(label: string): string {
  return `the field ${label} is gone, and this sheet uses it. ${RETIRE_IT}`;
}

function retyped(label: string): string {
  return `the field ${label} has another type, which cannot read what this sheet holds. Keep its type, with "retired: true", and give the new field another id.`;
}

function lostFields(live: Fields, next: Fields, values: Value): string[] {
  return Object.entries(live).flatMap(([name, field]) => {
    const value = member(values, name);
    if (!isInUse(field, value)) return [];
    const label = labelOf(field, name);
    const kept = Object.hasOwn(next, name) ? next[name] : undefined;
    return kept ? lostInside(label, field, kept, value) : dropped(label);
  });
}

function lostInside(label: string, live: Field, next: Field, value: Value): string[] {
  if (live.type === "record" && next.type === "record") {
    return lostFields(live.fields, next.fields, value);
  }
  // A map and a record are stored alike, so the value itself does not show this change.
  if (live.type === "record" || next.type === "record") return [retyped(label)];
  if (!("of" in live && "of" in next)) return [];
  const entries = Array.isArray(value) || isValues(value) ? Object.values(value) : [];
  return entries.flatMap((entry) => lostInside(label, live.of, next.of, entry));
}

/** A field that still stands at its start would come back the same, so dropping it loses nothing. */
function withoutStarts(live: Game, kept: Fields, { sheet, balances }: CharacterState): Fields {
  const isAtStart = (id: string): boolean =>
    sameValue(sheet[id], completeSheet(live, { ...sheet, [id]: undefined }, balances)[id]);
  const atRisk = live.sheet.filter(({ id }) => kept[id] || !isAtStart(id));
  return Object.fromEntries(atRisk.map((field) => [field.id, field]));
}

/** Fields that hold something, and that `next` has dropped or cannot read. */
export function findLostFields(
  [live, next]: [Game, Game],
  carry: Carry,
  before: SheetState,
  after: SheetState,
): string[] {
  const successors = Object.fromEntries(
    live.sheet.flatMap(({ id }) => {
      const field = sheetFields(next)[carry.fieldId(id)];
      return field ? [[id, field]] : [];
    }),
  );
  const unread = after.unread.filter(
    (one) => !isBlank(one.value) && !before.unread.some((known) => sameValue(known, one)),
  );
  return [
    ...lostFields(withoutStarts(live, successors, before), successors, before.sheet),
    ...unread.map(({ path }) => retyped(labelAt(next, path))),
  ];
}

export function findLostCurrencies([live, next]: [Game, Game], { balances }: SheetState): string[] {
  return live.currencies
    .filter(({ id }) => balances[id] && !hasCurrency(next, id))
    .map(
      ({ label }) => `the currency ${label} is gone, and this character holds some. ${RETIRE_IT}`,
    );
}

/** One that fails under the live rules already refuses nothing, or no repair could be published. */
export function findLostFigures(
  [live, next]: [Game, Game],
  before: SheetState,
  after: SheetState,
): string[] {
  const failing = findUnworkable(next, after);
  const known = failing.length > 0 ? findUnworkable(live, before) : [];
  return failing
    .filter(({ key }) => !known.some((one) => one.key === key))
    .map(({ label, error }) => `${label} could not be worked out. ${error.message}`);
}
