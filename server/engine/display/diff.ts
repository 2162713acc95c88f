import { holdsText } from "../fields/holds-text.ts";
import { labelOf } from "../fields/limits.ts";
import { trackContent } from "../fields/violations.ts";
import { deepVisibility, strictest, visibilityOf } from "../fields/visibility.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import type { Visibility } from "../rules/platform.ts";
import { asList, member, type Sheet, sameValue, type Value } from "../values.ts";
import { describeValue, rowsOf } from "./describe.ts";

/** One difference, in words. */
export interface FieldChange {
  path: string;
  label: string;
  before: string | number | null;
  after: string | number | null;
  visibility: Visibility;
  /** Whether it holds something that a person typed. */
  personal: boolean;
}

interface Spot {
  game: Game;
  sheet: Sheet | undefined;
  path: string;
  label: string;
  visibility: Visibility;
}

/** What differs between two sheets, or two revisions of a form that picks from `sheet`. */
export function diffValues(
  game: Game,
  fields: Fields,
  before: Value,
  after: Value,
  sheet?: Sheet,
): FieldChange[] {
  if (before === after) return [];
  return diffFields(fields, before, after, {
    game,
    sheet,
    path: "",
    label: "",
    visibility: "public",
  });
}

function inside(spot: Spot, step: string, label: string): Spot {
  return {
    ...spot,
    path: spot.path ? `${spot.path}.${step}` : step,
    label: spot.label && label ? `${spot.label}: ${label}` : spot.label || label,
  };
}

function diffFields(fields: Fields, before: Value, after: Value, spot: Spot): FieldChange[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    diff(
      field,
      member(before, name),
      member(after, name),
      inside(spot, name, labelOf(field, name)),
    ),
  );
}

function diff(field: Field, before: Value, after: Value, outer: Spot): FieldChange[] {
  if (sameValue(before, after)) return [];
  const levels = [
    outer.visibility,
    visibilityOf(field, before ?? after),
    visibilityOf(field, after ?? before),
  ];
  const spot = { ...outer, visibility: strictest(levels) };
  const content = field.type === "track" ? trackContent(field.marks) : field;

  if (content.type === "map") {
    const fallback = content.of.default as Value;
    return rowsOf(spot.game, content.table).flatMap(({ id, label }) =>
      diff(
        content.of,
        member(before, id) ?? fallback,
        member(after, id) ?? fallback,
        inside(spot, id, label),
      ),
    );
  }
  if (content.type === "list") return diffList(content.of, asList(before), asList(after), spot);
  if (content.type === "record" && before !== undefined && after !== undefined) {
    return diffFields(content.fields, before, after, spot);
  }
  const shown = (value: Value): FieldChange["before"] => {
    if (value === undefined) return null;
    const isCount = content.type === "number" && content.display !== "day";
    return isCount ? (value as number) : describeValue(spot.game, content, value, spot.sheet);
  };
  const parts = content.type === "record" ? Object.values(content.fields) : [];
  const hiddenParts = parts.filter((part) => part.visibility).map(deepVisibility);
  const { path, label } = spot;
  const visibility = strictest([spot.visibility, ...hiddenParts]);
  return [
    {
      path,
      label,
      before: shown(before),
      after: shown(after),
      visibility,
      personal: holdsText(content),
    },
  ];
}

/** Records on a sheet are matched by id, records in a form by position, and the rest by value. */
function diffList(field: Field, before: Value[], after: Value[], spot: Spot): FieldChange[] {
  const keyed = (list: Value[]): Map<string, Value> => {
    const entries = new Map<string, Value>();
    for (const [index, entry] of list.entries()) {
      let key = String(field.type === "record" ? (member(entry, "id") ?? index) : entry);
      while (entries.has(key)) key += "+";
      entries.set(key, entry);
    }
    return entries;
  };
  const [old, current] = [keyed(before), keyed(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((key) => {
    const [was, is] = [old.get(key), current.get(key)];
    const changes = diff(field, was, is, inside(spot, key, ""));
    if (was === undefined || is === undefined) return changes;
    // The record's name goes with the values, since a label is never erased as personal text is.
    const name = describeValue(spot.game, field, is);
    return changes.map((change) => ({
      ...change,
      before: `${name}: ${change.before ?? "empty"}`,
      after: `${name}: ${change.after ?? "empty"}`,
      personal: holdsText(field),
    }));
  });
}
