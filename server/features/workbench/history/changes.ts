import { KEYED_FILES, SINGLE_FILES } from "../../../engine/format/game.ts";
import { describeValue, type Game, type Value } from "../../../engine/index.ts";
import { PERMISSIONS } from "../../../engine/rules/platform.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { isObject } from "../../../runtime/index.ts";
import type { RuleChange } from "../api.ts";
import { type Difference, differences, reordering } from "./differences.ts";

interface Entry {
  id: string;
  label?: string | undefined;
}

/** One rule file's worth of entries. */
interface Section {
  game: string | null;
  title: string;
  entries: Entry[];
  /** A member's value in words, where the section knows better than to print it. */
  word?(member: string, value: unknown): string | undefined;
}

type Said = Pick<RuleChange, "subject" | "kind" | "text">;

const DECLARATIONS = Object.keys(KEYED_FILES) as (keyof typeof KEYED_FILES)[];
const SINGLES = Object.keys(SINGLE_FILES).filter((name) => name !== "game") as Exclude<
  keyof typeof SINGLE_FILES,
  "game"
>[];
const PERMISSION_LABELS: Record<string, string> = PERMISSIONS;

function spaced(id: string): string {
  return id.replaceAll("_", " ");
}

function capitalized(id: string): string {
  return id.charAt(0).toUpperCase() + spaced(id.slice(1));
}

function gameSections(game: Game): [string, Section][] {
  const { id, label, description, time_zone } = game;
  const section = (
    key: string,
    title: string,
    rest: Pick<Section, "entries" | "word">,
  ): [string, Section] => [`${id}/${key}`, { game: id, title: `${label} · ${title}`, ...rest }];
  const header = { id, label, description, time_zone };
  const tables = game.tables.map((table) => {
    const word = (member: string, value: unknown): string | undefined => {
      const column = table.columns?.[member];
      return column?.type === "choice" ? describeValue(game, column, value as Value) : undefined;
    };
    return section(table.id, table.label, { entries: game.rows[table.id] ?? [], word });
  });
  return [
    section("game", "The game", { entries: [header] }),
    ...tables,
    ...DECLARATIONS.map((name) => section(name, capitalized(name), { entries: game[name] ?? [] })),
    ...SINGLES.map((name) =>
      section(name, capitalized(name), {
        entries: game[name] ? [{ id: name, label: capitalized(name), ...game[name] }] : [],
      }),
    ),
  ];
}

/** Whether these rules hold the very same game. */
export function isUnchanged(game: Game, rules: RuleSet): boolean {
  return JSON.stringify(game) === JSON.stringify(rules.games.find(({ id }) => id === game.id));
}

function sectionsOf({ platform, games }: RuleSet, other: RuleSet): Map<string, Section> {
  const word = (member: string, value: unknown): string | undefined =>
    member === "permissions" ? `"${PERMISSION_LABELS[String(value)]}"` : undefined;
  return new Map([
    ...games.filter((game) => !isUnchanged(game, other)).flatMap(gameSections),
    ["roles", { game: null, title: "The community · Roles", entries: platform.roles, word }],
    ["limits", { game: null, title: "The community · Limits", entries: platform.limits }],
  ]);
}

function spell(value: unknown, member: string, section: Section): string {
  if (Array.isArray(value)) return value.map((item) => spell(item, member, section)).join(", ");
  if (isObject(value)) {
    const members = Object.entries(value).filter(([key]) => key !== "house" && key !== "common");
    return members.map(([key, item]) => `${spaced(key)} ${spell(item, key, section)}`).join(", ");
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (
    section.word?.(member, value) ?? (typeof value === "string" ? `"${value}"` : String(value))
  );
}

function isPlainList(value: unknown): value is unknown[] {
  return Array.isArray(value) && !value.some(isObject);
}

function sentence(difference: Difference, old: Section, section: Section): string {
  const { path, before, after, reordered } = difference;
  const member = path.join(".");
  const name = member === "value" ? "" : path.map(spaced).join(" › ");
  if (member === "retired") return after ? "retired" : "no longer retired";
  if (reordered) return `${name} now in the order ${spaced(String(after)).replaceAll(",", ", ")}`;
  if (before === undefined) return `${name} is now ${spell(after, member, section)}`;
  if (after === undefined) return `${name} is no longer ${spell(before, member, old)}`;
  if (isPlainList(before) && isPlainList(after)) {
    const gained = after.filter((item) => !before.includes(item));
    const lost = before.filter((item) => !after.includes(item));
    const parts = [
      ...(gained.length > 0 ? [`gains ${spell(gained, member, section)}`] : []),
      ...(lost.length > 0 ? [`loses ${spell(lost, member, old)}`] : []),
    ];
    if (parts.length > 0) return `${name} ${parts.join(" and ")}`;
  }
  return `${name} ${spell(before, member, old)} to ${spell(after, member, section)}`;
}

function nameOf(entry: Entry): string {
  return entry.label ?? spaced(entry.id);
}

function sectionChanges(old: Section, section: Section): Said[] {
  const was = new Map(old.entries.map((entry) => [entry.id, entry]));
  const is = new Map(section.entries.map((entry) => [entry.id, entry]));
  const changed = section.entries.flatMap((entry): Said[] => {
    const subject = nameOf(entry);
    const before = was.get(entry.id);
    if (!before) {
      const { id: _id, label: _label, ...members } = entry;
      const details = spell(JSON.parse(JSON.stringify(members)), "", section);
      return [{ subject, kind: "added", text: details ? `new, with ${details}` : "new" }];
    }
    return differences(before, entry).map((difference) => {
      return { subject, kind: "changed", text: sentence(difference, old, section).trim() };
    });
  });
  const removed = old.entries
    .filter(({ id }) => !is.has(id))
    .map((entry): Said => ({ subject: nameOf(entry), kind: "removed", text: "removed" }));
  const moved = reordering([...was.keys()], [...is.keys()]).map((): Said => {
    return {
      subject: "Order",
      kind: "changed",
      text: `now ${section.entries.map(nameOf).join(", ")}`,
    };
  });
  return [...changed, ...removed, ...moved];
}

/** What changes when `after` replaces `before`, in words. */
export function describeChanges(before: RuleSet, after: RuleSet): RuleChange[] {
  const [was, is] = [sectionsOf(before, after), sectionsOf(after, before)];
  return [...new Map([...was, ...is])].flatMap(([key, section]) => {
    const { game, title } = section;
    // A game that comes or goes is one line, and not one for each of its rows.
    const inBoth = game === null || (was.has(`${game}/game`) && is.has(`${game}/game`));
    if (!inBoth && key !== `${game}/game`) return [];
    const absent = { ...section, entries: [] };
    const said = sectionChanges(was.get(key) ?? absent, is.get(key) ?? absent);
    return said.map((change) => ({
      game,
      file: key.slice(key.indexOf("/") + 1),
      section: title,
      ...change,
    }));
  });
}
