import { KEYED_FILES } from "../../../engine/format/game.ts";
import { describeValue, type Game, labelOf, type Value } from "../../../engine/index.ts";
import { PERMISSIONS } from "../../../engine/rules/platform.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import type { RuleChange } from "../api.ts";
import { differences, reordering } from "./differences.ts";
import { type Spot, spotIn } from "./formulas.ts";
import { type Entry, type Section, sentence, spell } from "./sentences.ts";

type Said = Pick<RuleChange, "subject" | "kind" | "text">;

const DECLARATIONS = Object.keys(KEYED_FILES) as (keyof typeof KEYED_FILES)[];
const SINGLES = ["scenes", "encounters", "trades"] as const;
const BY_ID = ["group_sheets", "monster", "schedule"] as const;
/** Their values are never formulas. */
const PLAIN = ["settings", "examples"];
const PERMISSION_LABELS: Record<string, string> = PERMISSIONS;

function gameSections(game: Game): [string, Section][] {
  const { id, label, description, time_zone, edition } = game;
  const section = (
    key: string,
    title: string,
    rest: Pick<Section, "entries" | "word" | "spot">,
  ): [string, Section] => [`${id}/${key}`, { game: id, title: `${label} · ${title}`, ...rest }];
  const header = { id, label, description, time_zone, edition };
  const tables = game.tables.map((table) => {
    const word = (member: string, value: unknown): string | undefined => {
      const column = table.columns?.[member];
      return column?.type === "choice" ? describeValue(game, column, value as Value) : undefined;
    };
    return section(table.id, table.label, { entries: game.rows[table.id] ?? [], word });
  });
  const spot = (entry: Entry, path: string[]): Spot => spotIn(game, entry, path);
  function declared(name: string, byId: Record<string, object> | undefined): [string, Section][] {
    const entries = Object.entries(byId ?? {}).map(([id, each]) => ({
      id,
      label: labelOf({}, id),
      ...each,
    }));
    return byId ? [section(name, labelOf({}, name), { entries, spot })] : [];
  }
  return [
    section("game", "The game", { entries: [header] }),
    ...tables,
    ...DECLARATIONS.map((name) =>
      section(name, labelOf({}, name), {
        entries: game[name] ?? [],
        ...(!PLAIN.includes(name) && { spot }),
      }),
    ),
    ...SINGLES.flatMap((name) => declared(name, game[name] && { [name]: game[name] })),
    ...BY_ID.flatMap((name) => declared(name, game[name])),
  ];
}

const texts = new WeakMap<Game, string>();

/** A compiled game is frozen and large, and a plan compares each several times. */
function textOf(game: Game): string {
  const text = texts.get(game) ?? JSON.stringify(game);
  texts.set(game, text);
  return text;
}

/** Whether these rules hold the very same game. */
export function isUnchanged(game: Game, rules: RuleSet): boolean {
  const other = rules.games.find(({ id }) => id === game.id);
  return other !== undefined && textOf(game) === textOf(other);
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

function nameOf(entry: Entry): string {
  return labelOf(entry, entry.id);
}

function sectionChanges(old: Section, section: Section): Said[] {
  const was = new Map(old.entries.map((entry) => [entry.id, entry]));
  const is = new Map(section.entries.map((entry) => [entry.id, entry]));
  const changed = section.entries.flatMap((entry): Said[] => {
    const subject = nameOf(entry);
    const before = was.get(entry.id);
    if (!before) {
      const { id: _id, label: _label, ...members } = entry;
      const details = spell(JSON.parse(JSON.stringify(members)), [], { section, entry });
      return [{ subject, kind: "added", text: details ? `new, with ${details}` : "new" }];
    }
    return differences(before, entry).map((difference) => {
      const text = sentence(difference, { section: old, entry: before }, { section, entry });
      return { subject, kind: "changed", text: text.trim() };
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
