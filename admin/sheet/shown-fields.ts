import {
  type Field,
  type Fields,
  member,
  type Value,
  VISIBILITY_TABLE,
} from "../../server/engine/index.ts";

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

/** The fields that a record's title already spells out. */
function titleFields(title: string): string[] {
  return [...title.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
}

/** What a record's card shows under its title, and the private bookkeeping that it folds away. */
export function partsOfRecord(
  { title, fields }: Extract<Field, { type: "record" }>,
  value: Value,
): Record<"rest" | "folded", [string, Field][]> {
  const said = titleFields(title ?? "");
  const parts = shownFields(fields, value).filter(([name, part]) => {
    const held = member(value, name);
    const isNil = (held === 0 && part.default === 0) || (Array.isArray(held) && held.length === 0);
    // The mark beside a title says who sees the record.
    const isMarked =
      title !== undefined && part.type === "choice" && part.table === VISIBILITY_TABLE;
    return !said.includes(name) && !isNil && !isMarked;
  });
  const isBookkeeping = ([, part]: [string, Field]): boolean =>
    part.type === "number" && (part.visibility ?? "public") !== "public";
  return {
    rest: parts.filter((part) => !isBookkeeping(part)),
    folded: parts.filter(isBookkeeping),
  };
}
