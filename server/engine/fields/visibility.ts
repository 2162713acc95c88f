import type { Field, Fields } from "../format/field.ts";
import { VISIBILITIES, type Visibility } from "../rules/platform.ts";
import { asList, isValues, member, type Value, type Values } from "../values.ts";

/** The table that every game has, of the three levels. */
export const VISIBILITY_TABLE = "visibilities";

/** Whether someone who may see up to `clearance` may see this. */
export function maySee(clearance: Visibility, visibility: Visibility | undefined): boolean {
  return VISIBILITIES.indexOf(visibility ?? "public") <= VISIBILITIES.indexOf(clearance);
}

export function strictest(levels: (Visibility | undefined)[]): Visibility {
  return VISIBILITIES.findLast((level) => levels.includes(level)) ?? "public";
}

function choosesVisibility(field: Field): boolean {
  return field.type === "choice" && field.table === VISIBILITY_TABLE;
}

/** Who may see this value: what its field says, or what a record says of itself. */
export function visibilityOf(field: Field, value: Value): Visibility {
  if (field.type !== "record") return field.visibility ?? "public";
  const chosen = Object.entries(field.fields)
    .filter(([, part]) => choosesVisibility(part))
    .map(([name, part]) => (member(value, name) ?? part.default) as Visibility | undefined);
  return strictest([field.visibility, ...chosen, ...formerChoices(field.fields, value)]);
}

/** A record that chose who sees it keeps that choice when the rules stop asking. */
function formerChoices(fields: Fields, record: Value): Visibility[] {
  if (!isValues(record)) return [];
  const undeclared = Object.keys(record).filter((name) => !Object.hasOwn(fields, name));
  return VISIBILITIES.filter((level) => undeclared.some((name) => record[name] === level));
}

/** Who may see all that a field could hold. */
export function deepVisibility(field: Field): Visibility {
  if (choosesVisibility(field)) return strictest([field.visibility, "owner_and_staff"]);
  if ("of" in field) return strictest([field.visibility, deepVisibility(field.of)]);
  const parts = field.type === "record" ? Object.values(field.fields) : [];
  return strictest([field.visibility, ...parts.map(deepVisibility)]);
}

/** Whether `is` would show some part of a value to someone from whom `was` hid it. */
export function loosensVisibility(
  was: Field,
  is: Field,
  [outerWas, outerIs]: [Visibility, Visibility] = ["public", "public"],
): boolean {
  const levels: [Visibility, Visibility] = [
    strictest([outerWas, was.visibility]),
    strictest([outerIs, is.visibility]),
  ];
  if ("of" in was && "of" in is) return loosensVisibility(was.of, is.of, levels);
  if (was.type === "record" && is.type === "record") {
    return Object.entries(was.fields).some(([name, part]) => {
      const kept = is.fields[name];
      return kept !== undefined && loosensVisibility(part, kept, levels);
    });
  }
  const [before, after] = [deepVisibility(was), deepVisibility(is)];
  return !maySee(strictest([outerIs, after]), strictest([outerWas, before]));
}

/** Only the declared fields that this clearance may see, at every depth. */
export function visibleValues(fields: Fields, values: Value, clearance: Visibility): Values {
  const shown: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = visibleValue(field, member(values, name), clearance);
    if (value !== undefined) shown[name] = value;
  }
  return shown;
}

function visibleValue(field: Field, value: Value, clearance: Visibility): Value {
  if (value === undefined || !maySee(clearance, visibilityOf(field, value))) return undefined;
  if (field.type === "list") {
    const entries = asList(value).map((entry) => visibleValue(field.of, entry, clearance));
    return entries.filter((entry) => entry !== undefined);
  }
  if (field.type === "map" && isValues(value)) {
    const shown = { ...value };
    for (const id of Object.keys(value)) shown[id] = visibleValue(field.of, value[id], clearance);
    return shown;
  }
  if (field.type !== "record") return value;
  const id = member(value, "id");
  return { ...(id === undefined ? {} : { id }), ...visibleValues(field.fields, value, clearance) };
}
