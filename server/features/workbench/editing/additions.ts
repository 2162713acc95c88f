import Type from "typebox";
import { blankGame } from "../../../compiler/blank-game.ts";
import { declarationsFor } from "../../../compiler/game/declarations.ts";
import { freshId } from "../../../compiler/ids.ts";
import { defineQuery, invalid, line } from "../../../runtime/index.ts";
import { shippedTexts } from "../editions/editions.ts";
import { defineEdit } from "./action.ts";
import { edit, peek, read } from "./data.ts";
import { editChapters } from "./entries.ts";
import { chapterPath, pathOf, placeOf } from "./paths.ts";

const GameId = line("Game", 60);
const FIXED_NAMES = [...Object.keys(declarationsFor([])), "chapters", "visibilities"];

export const addTable = defineEdit({
  name: "add_table",
  label: "Add the table",
  description: "Each row has a name and notes. You add the other columns next.",
  input: Type.Object({
    game: GameId,
    label: line("Name"),
    topic: Type.Optional(line("Topic")),
    bands: Type.Optional(
      Type.Boolean({ title: "Each row covers a range of numbers, such as 2 to 5" }),
    ),
  }),
  edit({ texts, input: { game, label, topic, bands } }) {
    read(texts, pathOf(game, "game"));
    const tables = peek(texts, pathOf(game, "tables"));
    const id = freshId(
      label,
      "table",
      (it) => FIXED_NAMES.includes(it) || Object.hasOwn(tables, it) || texts.has(pathOf(game, it)),
    );
    edit(texts, pathOf(game, "tables"), (all) => {
      all[id] = { label, topic, bands: bands || undefined };
    });
    edit(texts, pathOf(game, id), () => {});
    return pathOf(game, id);
  },
});

export const addChapter = defineEdit({
  name: "add_chapter",
  label: "Add the chapter",
  description: "It goes at the end of the rulebook's chapters.",
  input: Type.Object({ game: GameId, title: line("Title") }),
  edit({ texts, input: { game, title } }) {
    read(texts, pathOf(game, "game"));
    const id = freshId(title, "chapter", (it) => texts.has(chapterPath(game, it)));
    editChapters(texts, game, (ids) => [...ids, id]);
    texts.set(chapterPath(game, id), `# ${title}\n\n`);
    return chapterPath(game, id);
  },
});

async function copyGame(
  texts: Map<string, string>,
  from: string,
  id: string,
  label: string,
): Promise<void> {
  const shipped = await shippedTexts();
  if (!shipped.has(pathOf(from, "game")))
    throw invalid({ from: "No such game comes with Rulewarden." });
  for (const [path, text] of shipped) {
    if (placeOf(path).game !== from) continue;
    const own = text.replace(`/generated/${from}/`, `/generated/${id}/`);
    texts.set(path.replace(`/${from}/`, `/${id}/`), own);
  }
  edit(texts, pathOf(id, "game"), (header) => {
    header.label = label;
    if (id !== from) Object.assign(header, { copy_of: from, edition: undefined, order: undefined });
  });
}

export const addGame = defineEdit({
  name: "add_game",
  label: "Add the game",
  description: "Players can apply for a character as soon as this draft is published.",
  input: Type.Object({ label: line("Name"), from: Type.Optional(line("Start from", 60)) }),
  async edit({ texts, input: { label, from } }) {
    const games = new Set([...texts.keys()].map((path) => placeOf(path).game)).add("platform");
    const id = freshId(label, "game", (it) => games.has(it));
    if (from !== undefined) await copyGame(texts, from, id, label);
    else for (const { path, text } of blankGame(id, label)) texts.set(path, text);
    return pathOf(id, "sheet");
  },
});

export const startersQuery = defineQuery({
  path: "/rules/starters",
  summary: "The games that come with Rulewarden, from which a new one can start",
  permission: "rules.edit",
  async run(): Promise<{ id: string; label: string }[]> {
    const texts = await shippedTexts();
    return [...texts.keys()]
      .filter((path) => placeOf(path).name === "game")
      .map((path) => ({ id: placeOf(path).game, label: String(peek(texts, path).label) }));
  },
});
