import { asList, member, type Value } from "../values.ts";
import type { ValueType } from "./types.ts";

/** A value as people read it. */
export function print(type: ValueType, value: Value): string {
  if (value === undefined) return "";
  if (type.kind === "row") return type.table.byId.get(value as string)?.label ?? String(value);
  if (type.kind === "list") {
    const items = asList(value).map((item) => print(type.of, item));
    return items.length > 0 ? items.join(", ") : "none";
  }
  if (type.kind === "map") {
    const given = type.table.rows.filter(({ id }) => member(value, id) !== undefined);
    return given.map(({ id, label }) => `${label} ${print(type.of, member(value, id))}`).join(", ");
  }
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String(typeof value === "number" ? Math.round(value * 100) / 100 : value);
}
