import { labelOf } from "../../../engine/index.ts";
import type { Outline, OutlineFile } from "../api.ts";
import type { Texts } from "../history/text-diff.ts";
import { type Data, peek, recordOf } from "./data.ts";
import { SHEET } from "./entries.ts";
import { pathOf, placeOf } from "./paths.ts";
import { SETTINGS } from "./table.ts";

type Described = Pick<OutlineFile, "label" | "topic" | "view">;

const [BASICS, TABLES, CHAPTERS, OTHERS] = ["The game", "Tables", "Chapters", "Other rules"];
const BASIC_FILES: Record<string, Described> = {
  [SETTINGS]: { label: "Settings", topic: BASICS, view: "grid" },
  [SHEET]: { label: "Character sheet", topic: BASICS, view: "fields" },
  game: { label: "Name and time zone", topic: BASICS, view: "text" },
};

function describe(path: string, text: string, tables: Data): Described {
  const { game, name, chapter } = placeOf(path);
  if (chapter)
    return { label: /^# +(.+)/.exec(text)?.[1] ?? chapter, topic: CHAPTERS, view: "text" };
  if (game && Object.hasOwn(BASIC_FILES, name)) return BASIC_FILES[name] as Described;
  const { label, topic = TABLES } = recordOf(Object.hasOwn(tables, name) && tables[name]);
  if (label !== undefined) return { label: String(label), topic: String(topic), view: "grid" };
  const words = /([^/]+)\.\w+$/.exec(path)?.[1]?.replace(".", ": ") ?? path;
  return { label: labelOf({}, words), topic: OTHERS, view: "text" };
}

/** Every file by its label, with those that the draft has deleted. */
export function outlineOf(texts: Texts, base: Texts): Outline {
  const all = new Map([...base, ...texts]);
  const ids = new Set([...all.keys()].map((path) => placeOf(path).game));
  return [...ids].map((id) => {
    const { label = id || "The community", chapters } = peek(all, pathOf(id, "game"));
    const tables = { ...peek(base, pathOf(id, "tables")), ...peek(texts, pathOf(id, "tables")) };
    // A game without settings still has their grid, to start them in.
    const paths = new Set([...(id ? [pathOf(id, SETTINGS)] : []), ...[...all.keys()].sort()]);
    const files = [...paths]
      .filter((path) => placeOf(path).game === id)
      .map((path) => ({
        path,
        ...describe(path, all.get(path) ?? "", tables),
        deleted: base.has(path) && !texts.has(path),
      }));
    const order = [...Object.keys(tables), ...(Array.isArray(chapters) ? chapters : [])];
    const position = ({ path }: OutlineFile): number => {
      const { name, chapter } = placeOf(path);
      return chapter ? order.lastIndexOf(chapter) : order.indexOf(name);
    };
    const own = files.toSorted((one, other) => position(one) - position(other));
    const topics = [BASICS, ...own.flatMap(({ view, topic }) => (view === "grid" ? topic : []))];
    const rank = ({ topic }: OutlineFile): number => [...topics, CHAPTERS, OTHERS].indexOf(topic);
    return { id, label: String(label), files: own.sort((one, other) => rank(one) - rank(other)) };
  });
}
