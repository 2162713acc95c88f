import { type Ruling, readChapters } from "../../../engine/book/index.ts";
import type { CarryStep } from "../../../engine/format/carry-over.ts";
import { KEYED_FILES } from "../../../engine/format/game.ts";
import {
  describeValue,
  type Game,
  labelOf,
  mapEntries,
  type Value,
} from "../../../engine/index.ts";
import { PERMISSIONS } from "../../../engine/rules/platform.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import type { DefaultRuling, RuleChange } from "../api.ts";
import { entryChanges, nameOf, renamedIn } from "./entries.ts";
import { type Spot, spotIn } from "./formulas.ts";
import { isIntricate, nameAt, type RuleEntry, type Section, spell } from "./sentences.ts";

const DECLARATIONS = Object.keys(KEYED_FILES) as (keyof typeof KEYED_FILES)[];
const SINGLES = ["scenes", "encounters", "trades"] as const;
const BY_ID = ["group_sheets", "monster", "schedule"] as const;
/** Players cannot notice a change to these. */
const BACKSTAGE_FILES = ["examples", "carry_over"];
/** Their values are never formulas. */
const PLAIN = ["settings", "examples"];
const PERMISSION_LABELS: Record<string, string> = PERMISSIONS;

function describeStep({ field, row, table, to }: CarryStep): { description: string } {
  const from = field ?? row ?? table;
  const fate = from === to ? "is converted to its new type" : `becomes "${to}"`;
  return { description: `On every sheet, "${from}" ${fate}` };
}

function gameSections(game: Game): [string, Section][] {
  const { id, label, description, time_zone, edition } = game;
  const section = (
    key: string,
    title: string,
    rest: Omit<Section, "game" | "title">,
  ): [string, Section] => [`${id}/${key}`, { game: id, title: `${label} · ${title}`, ...rest }];
  const header = { id, label, description, time_zone, edition };
  const tables = game.tables.map((table) => {
    const word = (member: string, value: unknown): string | undefined => {
      const column = table.columns?.[member];
      return column?.type === "choice" ? describeValue(game, column, value as Value) : undefined;
    };
    const column = (id: string): string | undefined =>
      table.columns?.[id] && labelOf(table.columns[id], id);
    const entries = game.rows[table.id] ?? [];
    return section(table.id, table.label, { entries, word, column, bands: table.bands });
  });
  const spot = (entry: RuleEntry, path: string[]): Spot => spotIn(game, entry, path);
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
    ...declared("carry_over", game.carry_over && mapEntries(game.carry_over, describeStep)),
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

/** Chapters are prose, so only the fact of a change is told. */
function chapterChanges(before: Game, after: Game): RuleChange[] {
  const [was = {}, is = {}] = [before.chapter_texts, after.chapter_texts];
  if (JSON.stringify(was) === JSON.stringify(is)) return [];
  const titles = new Map(
    [before, after].flatMap((game) => readChapters(game)).map((it) => [it.id, it.title]),
  );
  const about = { game: after.id, file: "chapters", section: `${after.label} · Rulebook` };
  const prose = (text: string): string => text.replace(/\{\{.*?\}\}|\(#[\w.]*\)/g, "");
  return [...titles].flatMap(([id, subject]): RuleChange[] => {
    const [old, text] = [was[id], is[id]];
    if (old === undefined) return [{ ...about, subject, kind: "added", text: "new chapter" }];
    if (text === undefined) return [{ ...about, subject, kind: "removed", text: "removed" }];
    const unnoticed = prose(old) === prose(text) || undefined;
    return old === text
      ? []
      : [{ ...about, subject, kind: "changed", text: "rewritten", unnoticed }];
  });
}

/** Each id that has changed, as far as labels tell. */
function newIdsOf(before: Game, after: Game): Map<string, string> {
  const tables = new Map(renamedIn(before.tables, after.tables));
  const columnsOf = ({ tables }: Game, id: string): RuleEntry[] =>
    Object.entries(tables.find((it) => it.id === id)?.columns ?? {}).map(([id, { label }]) => ({
      id,
      label,
    }));
  const inTables = before.tables.flatMap(({ id }) => {
    const now = tables.get(id) ?? id;
    return [
      ...renamedIn(before.rows[id] ?? [], after.rows[now] ?? []),
      ...renamedIn(columnsOf(before, id), columnsOf(after, now)),
    ];
  });
  return new Map([
    ...DECLARATIONS.flatMap((name) => renamedIn(before[name], after[name])),
    ...inTables,
  ]);
}

/** What changes when `after` replaces `before`, in words. */
export function describeChanges(before: RuleSet, after: RuleSet): RuleChange[] {
  const pairs = before.games.flatMap((game) => {
    const next = after.games.find(({ id }) => id === game.id);
    return next && !isUnchanged(game, after) ? [[game, next] as const] : [];
  });
  const newIds = new Map(pairs.map(([game, next]) => [game.id, newIdsOf(game, next)]));
  const [was, is] = [sectionsOf(before, after), sectionsOf(after, before)];
  for (const [game, next] of pairs) {
    for (const [id, to] of renamedIn(game.tables, next.tables)) {
      was
        .set(`${game.id}/${to}`, was.get(`${game.id}/${id}`) as Section)
        .delete(`${game.id}/${id}`);
    }
  }
  const inFiles = [...new Map([...was, ...is])].flatMap(([key, section]) => {
    const { game, title } = section;
    // A game that comes or goes is one line, and not one for each of its rows.
    if (game !== null && !newIds.has(game) && key !== `${game}/game`) return [];
    const absent = { ...section, entries: [] };
    const file = key.slice(key.indexOf("/") + 1);
    const ids = newIds.get(game ?? "") ?? new Map();
    return entryChanges(was.get(key) ?? absent, is.get(key) ?? absent, ids).map((change) => ({
      game,
      file,
      section: title,
      ...change,
      unnoticed: BACKSTAGE_FILES.includes(file) || change.unnoticed,
    }));
  });
  return [...inFiles, ...pairs.flatMap(([game, next]) => chapterChanges(game, next))];
}

const allSections = new WeakMap<RuleSet, Map<string, Section>>();

/** One marked value, by the same labels. */
export function rulingInWords(
  rules: RuleSet,
  game: Game | null,
  { path: [file = "", ...rest], entry: marked, field }: Ruling,
): Pick<DefaultRuling, "section" | "subject" | "field" | "value"> {
  const sections = allSections.get(rules) ?? sectionsOf(rules, { ...rules, games: [] });
  allSections.set(rules, sections);
  const section = sections.get(game ? `${game.id}/${file}` : file) as Section;
  const isSingle = ["game", ...SINGLES].includes(file);
  const entry = section.entries.find(({ id }) => isSingle || id === rest[0]) as RuleEntry;
  // A sentence's path counts a list's entries from 1.
  const steps = rest
    .slice(isSingle ? 0 : 1)
    .map((key) => (/^\d+$/.test(key) ? `${Number(key) + 1}` : key));
  const [path, version, value] = [[...steps, field], { section, entry }, marked[field]];
  const isSpelled = value !== undefined && !isIntricate(value, path, version);
  return {
    section: section.title,
    subject: nameOf(entry),
    field: nameAt(path, version) || "value",
    value: isSpelled ? spell(value, path, version) : "",
  };
}
