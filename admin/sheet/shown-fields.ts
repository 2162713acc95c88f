import { type Field, type Fields, member, type Value } from "../../server/engine/index.ts";

/** A flag that is off says nothing, and a track that has no boxes is not part of this sheet. */
export function shownFields(
  fields: Fields,
  values: Value,
  trackSizes: Record<string, number> = {},
): [string, Field][] {
  return Object.entries(fields).filter(([name]) => {
    const value = member(values, name);
    return value !== undefined && value !== false && value !== "" && trackSizes[name] !== 0;
  });
}
