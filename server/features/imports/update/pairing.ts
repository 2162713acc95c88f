import { maxBy } from "es-toolkit";
import {
  asList,
  type Fields,
  isValues,
  mapEntries,
  member,
  type Sheet,
  sameValue,
  type Value,
  type Values,
} from "../../../engine/index.ts";

function likeness(fields: Fields, one: Value, other: Value): number {
  const names = Object.keys(fields);
  return names.filter((name) => sameValue(member(one, name), member(other, name))).length;
}

/** An edited record's price follows from its parts, unless the price was edited too. */
function withoutOldPrices(fields: Fields, record: Values, old: Value): Values {
  return mapEntries(record, (value, name) => {
    const field = fields[name];
    const isPrice = field?.type === "number" && field.priced_by !== undefined;
    return isPrice && value === member(old, name) ? undefined : value;
  });
}

/** A file has no ids, so each of its records takes that of an equal one, or else of the most alike. */
function withIds(fields: Fields, wanted: Values[], present: Value[]): Values[] {
  const free = new Set(present);
  const size = Object.keys(fields).length;
  const kept = wanted.map((record) => {
    const same = [...free].find((old) => likeness(fields, record, old) === size);
    free.delete(same);
    return { ...record, id: member(same, "id") };
  });
  return kept.map((record) => {
    if (record.id !== undefined) return record;
    const old = maxBy([...free], (candidate) => likeness(fields, record, candidate));
    free.delete(old);
    return { ...withoutOldPrices(fields, record, old), id: member(old, "id") };
  });
}

export function pairRecords(fields: Fields, wanted: Sheet, present: Sheet): Sheet {
  return mapEntries(wanted, (value, id) => {
    const list = fields[id];
    if (value === present[id] || list?.type !== "list" || list.of.type !== "record") return value;
    return withIds(list.of.fields, asList(value).filter(isValues), asList(present[id]));
  });
}

/** These records are then no edits of old ones, but new ones in their place. */
export function unpairRecords(wanted: Sheet, ids: Value[]): Sheet {
  const unpaired = (entry: Value): Value =>
    isValues(entry) && ids.includes(entry.id) ? { ...entry, id: undefined } : entry;
  return mapEntries(wanted, (value) => (Array.isArray(value) ? value.map(unpaired) : value));
}
