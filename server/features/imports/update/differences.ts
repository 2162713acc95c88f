import stringify from "safe-stable-stringify";
import type { PathStep } from "../../../engine/edits.ts";
import { trackContent } from "../../../engine/fields/violations.ts";
import {
  asList,
  type Field,
  type Fields,
  isValues,
  mapEntries,
  member,
  sameValue,
  type Value,
  type Values,
} from "../../../engine/index.ts";

/** One thing that a sheet must still gain, lose or change to be as it is wanted. */
export interface SheetDifference {
  kind: "change" | "add" | "remove";
  path: PathStep[];
  /** The value to have, or the entry to add or remove. */
  value: Value;
  /** What is there now, for a change. */
  before?: Value;
  /** The wanted record, map or sheet that the path ends in. */
  holder: Values;
}

interface Spot {
  path: PathStep[];
  holder: Values;
  /** The ids of the records that the sheet had to begin with. */
  oldIds: ReadonlySet<Value>;
  /** Inside a record that a correction has just added. */
  isNew?: boolean;
}

/** The same for as long as the difference is there, whatever else is corrected. */
export function keyOf({ kind, path, value }: SheetDifference): string {
  return stringify([kind, path, kind === "remove" ? (member(value, "id") ?? value) : value]) ?? "";
}

/** Left empty, a price and a new record's date are for the rules to fill in. */
function isForTheRules(field: Field, { isNew }: Spot): boolean {
  if (field.type !== "number") return false;
  return field.priced_by !== undefined || (isNew === true && field.display === "day");
}

function compareParts(fields: Fields, have: Value, want: Value, spot: Spot): SheetDifference[] {
  const holder = mapEntries(fields, (_field, name) => member(want, name));
  return Object.entries(fields).flatMap(([name, field]) => {
    if (holder[name] === undefined && isForTheRules(field, spot)) return [];
    const inner = { ...spot, path: [...spot.path, name], holder };
    return compare(field, member(have, name), holder[name], inner);
  });
}

/** A list's order is no difference. A wanted record with an id stands for the record of that id. */
function compareLists(field: Field, have: Value[], want: Value[], spot: Spot): SheetDifference[] {
  const { path, holder, oldIds } = spot;
  const unmatched = [...have];
  function take(test: (entry: Value) => boolean): Value {
    const index = unmatched.findIndex(test);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  }
  const inner = want.flatMap((value): SheetDifference[] => {
    const id = member(value, "id");
    const own = id === undefined ? undefined : take((entry) => member(entry, "id") === id);
    if (own) return compare(field, own, value, { ...spot, path: [...path, { id: String(id) }] });
    const isAlike = (entry: Value): boolean =>
      !oldIds.has(member(entry, "id")) &&
      compare(field, entry, value, { ...spot, isNew: true }).length === 0;
    return take(isAlike) === undefined ? [{ kind: "add", path, value, holder }] : [];
  });
  const removals = unmatched.map(
    (value): SheetDifference => ({ kind: "remove", path, value, holder }),
  );
  // Removals go first, to make room in a list that is full.
  return [...removals, ...inner];
}

function compare(declared: Field, given: Value, wanted: Value, spot: Spot): SheetDifference[] {
  const field = declared.type === "track" ? trackContent(declared.marks) : declared;
  const [have, want] = [
    given ?? (declared.default as Value),
    wanted ?? (declared.default as Value),
  ];
  if (sameValue(have, want)) return [];
  if (field.type === "list") return compareLists(field.of, asList(have), asList(want), spot);
  if (field.type === "map") {
    const rows = { ...(isValues(have) && have), ...(isValues(want) && want) };
    return compareParts(
      mapEntries(rows, () => field.of),
      have,
      want,
      spot,
    );
  }
  if (field.type === "record" && have && want) return compareParts(field.fields, have, want, spot);
  return [{ kind: "change", path: spot.path, value: want, before: have, holder: spot.holder }];
}

export function differencesOf(
  fields: Fields,
  have: Values,
  want: Values,
  oldIds: ReadonlySet<Value>,
): SheetDifference[] {
  return compareParts(fields, have, want, { path: [], holder: want, oldIds });
}
