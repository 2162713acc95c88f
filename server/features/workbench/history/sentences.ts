import { oneLine } from "../../../compiler/yaml/spelling.ts";
import { isObject } from "../../../runtime/index.ts";
import type { RuleChange } from "../api.ts";
import type { RuleDifference } from "./differences.ts";
import type { Spot } from "./formulas.ts";

export interface RuleEntry {
  id: string;
  label?: string | undefined;
}

/** One rule file's worth of entries. */
export interface Section {
  game: string | null;
  title: string;
  entries: RuleEntry[];
  bands?: boolean | undefined;
  /** A member's value in words, where the section knows better than to print it. */
  word?(member: string, value: unknown): string | undefined;
  /** The label of a table's column. */
  column?(member: string): string | undefined;
  /** For a section whose entries hold formulas. */
  spot?(entry: RuleEntry, path: string[]): Spot;
}

/** An entry as one version of the rules has it. */
export interface EntryVersion {
  section: Section;
  entry: RuleEntry;
}

function spaced(id: string): string {
  return id.replaceAll("_", " ");
}

function namesAlong(path: string[], { section, entry }: EntryVersion): string[] {
  if (section.spot) return section.spot(entry, path).names;
  return path.join() === "value"
    ? []
    : path.map((key, depth) => (depth === 0 && section.column?.(key)) || spaced(key));
}

export function nameAt(path: string[], version: EntryVersion): string {
  return namesAlong(path, version).filter(Boolean).join(", ");
}

function isFormulaAt(path: string[], { section, entry }: EntryVersion): boolean {
  const spot = section.spot?.(entry, path);
  return spot?.isFormula === true && spot.words === undefined;
}

/** What the rulebook would fold away: a formula, or a part that holds some. */
export function isIntricate(value: unknown, path: string[], version: EntryVersion): boolean {
  const holdsParts = isObject(value) || (Array.isArray(value) && value.some(isObject));
  return holdsParts ? version.section.spot !== undefined : isFormulaAt(path, version);
}

export function spell(value: unknown, path: string[], version: EntryVersion): string {
  const { section, entry } = version;
  if (Array.isArray(value)) {
    const pathOf = (item: unknown, index: number): string[] =>
      isObject(item) ? [...path, String(index + 1)] : path;
    return value.map((item, index) => spell(item, pathOf(item, index), version)).join(", ");
  }
  if (isObject(value)) {
    const members = Object.entries(value).filter(([key]) => key !== "house" && key !== "common");
    const said = members.map(([key, item]) => {
      const inner = [...path, key];
      const name = namesAlong(inner, version).at(-1) ?? "";
      const words = spell(item, inner, version);
      return `${name} ${isObject(item) ? `(${words})` : words}`.trim();
    });
    return said.join(", ");
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  const known = section.word?.(path.at(-1) ?? "", value);
  if (known !== undefined || typeof value !== "string") return known ?? String(value);
  const spot = section.spot?.(entry, path);
  return spot?.isFormula && spot.words ? spot.words : `"${spot?.words ?? value}"`;
}

function isPlainList(value: unknown): value is unknown[] {
  return Array.isArray(value) && !value.some(isObject);
}

export function sentence(
  difference: RuleDifference,
  old: EntryVersion,
  next: EntryVersion,
): Pick<RuleChange, "text" | "formula"> {
  const { path, before, after, reordered } = difference;
  const name = nameAt(path, after === undefined ? old : next);
  if (reordered || !(isIntricate(before, path, old) || isIntricate(after, path, next))) {
    return { text: plainSentence(name, difference, old, next).trim() };
  }
  let verb = "is worked out differently";
  if (before === undefined) verb = "is new";
  if (after === undefined) verb = "is gone";
  const written = (value: unknown): string | null =>
    typeof value === "object" ? oneLine(value, false) : (value?.toString() ?? null);
  const formula = { before: written(before), after: written(after) };
  return { text: `${name} ${verb}`.trim(), formula };
}

function plainSentence(
  name: string,
  difference: RuleDifference,
  old: EntryVersion,
  next: EntryVersion,
): string {
  const { path, before, after, reordered } = difference;
  if (path.join() === "retired") return after ? "retired" : "no longer retired";
  if (reordered) return `${name} now in the order ${spaced(String(after)).replaceAll(",", ", ")}`;
  if (before === undefined) return `${name} is now ${spell(after, path, next)}`;
  if (after === undefined) return `${name} is no longer ${spell(before, path, old)}`;
  if (isPlainList(before) && isPlainList(after)) {
    const gained = after.filter((item) => !before.includes(item));
    const lost = before.filter((item) => !after.includes(item));
    const parts = [
      ...(gained.length > 0 ? [`gains ${spell(gained, path, next)}`] : []),
      ...(lost.length > 0 ? [`loses ${spell(lost, path, old)}`] : []),
    ];
    if (parts.length > 0) return `${name} ${parts.join(" and ")}`;
  }
  const [was, is] = [spell(before, path, old), spell(after, path, next)];
  if (!next.section.spot) return `${name} ${was} to ${is}`;
  if (was === is) return `${name} is written differently, and still reads ${is}`;
  return `${name} changes from ${was} to ${is}`;
}
