import { oddsOf, readChapters } from "../../engine/book/index.ts";
import { Site } from "../../engine/formula/site.ts";
import { type Declaration, type Game, nearest, RuleError } from "../../engine/index.ts";
import { inputChecker } from "../check-input.ts";
import { aboutFile, type Diagnostic, type Fault } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { quote } from "../wording.ts";
import { notUtf8, plainText, type RuleFile } from "../yaml/source.ts";

/** Gives the game the text of each chapter that it lists. A game that lists none has none. */
export function addChapters(game: Game, folder: Folder, files: Map<string, RuleFile>): void {
  const { chapters } = game;
  if (!chapters) return;
  game.chapter_texts = {};
  for (const [index, id] of chapters.entries()) {
    const file = files.get(id);
    if (file) {
      const undecoded = notUtf8(file);
      if (undecoded) folder.diagnostics.push(undecoded);
      else game.chapter_texts[id] = plainText(file.text).trimEnd();
      continue;
    }
    const message = `There is no file chapters/${id}.md.`;
    const suggestion = nearest(id, files.keys());
    folder.report({ path: ["game", "chapters", index], message, suggestion });
  }
  for (const [id, { path }] of files) {
    if (chapters.includes(id)) continue;
    const message = `To put this in the rulebook, add ${quote(id)} to "chapters" in game.yaml.`;
    folder.diagnostics.push(aboutFile(path, message));
  }
}

function whyUncounted(game: Game, example: Declaration<"examples">): string | undefined {
  const [fault] = inputChecker(game, example.check ?? "")(example.input ?? {});
  const odds = fault ?? oddsOf(game, example);
  return fault?.message ?? (odds instanceof RuleError ? odds.message : undefined);
}

/** Each path is `chapters`, a chapter and a line from 0. */
export function chapterFaults(game: Game): Fault[] {
  const site = new Site([], ["chapters"]);
  const counted = readChapters(game, site).flatMap(({ id, parts }) =>
    parts.flatMap((part) => ("odds" in part ? { id, example: part.odds } : [])),
  );
  for (const [index, { id, example }] of counted.slice(0, SOURCE_LIMITS.odds + 1).entries()) {
    const why =
      index < SOURCE_LIMITS.odds
        ? whyUncounted(game, example)
        : `A game's chapters may show ${SOURCE_LIMITS.odds} sets of odds.`;
    const lines = game.chapter_texts?.[id]?.split("\n") ?? [];
    const line = lines.findIndex((text) => new RegExp(`odds +${example.id}\\b`).test(text));
    if (why) site.at(id, line).report(`These odds cannot be counted. ${why}`);
  }
  return site.problems;
}

export function locateInChapter(game: Game, fault: Fault): Diagnostic {
  const { path, near = "", message, suggestion } = fault;
  const [id, index] = [String(path[1]), Number(path[2])];
  const text = game.chapter_texts?.[id]?.split("\n")[index] ?? "";
  const start = Math.max(0, text.indexOf(near, text.search(/\{\{|\]\(#/)));
  const line = index + 1;
  return {
    ...aboutFile(`games/${game.id}/chapters/${id}.md`, message, suggestion),
    line,
    column: start + 1,
    end: { line, column: (near ? start + near.length : text.length) + 1 },
  };
}
