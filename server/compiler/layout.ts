import { aboutFile, type Diagnostic } from "./diagnostic.ts";
import { explainBadId, isId } from "./ids.ts";
import { SOURCE_LIMITS } from "./limits.ts";
import type { RuleFile } from "./yaml/source.ts";

export interface FolderLayout {
  /** By the file's name, without its extension. A topic's is `encounters.TOPIC`. */
  platform: Map<string, RuleFile>;
  games: Map<string, Map<string, RuleFile>>;
  /** By game, and then by the chapter's id. */
  chapters: Map<string, Map<string, RuleFile>>;
  diagnostics: Diagnostic[];
}

export const CHAPTER_PATH = /^games\/(?<game>[^/]+)\/chapters\/(?<id>[^/]+)\.md$/;

const PLACE =
  /^(?:platform|games\/(?<game>[^/]+))\/(?<name>(?:encounters\.(?!ya?ml\b))?[^/.]+)(?<extension>\.[^/]*)?$/i;

/** Checked before anything is parsed. */
export function checkSizes(files: readonly RuleFile[]): Diagnostic[] {
  const { files: most, fileBytes, totalBytes } = SOURCE_LIMITS;
  const extra = files[most];
  if (extra) return [aboutFile(extra.path, `The rules may have at most ${most} files.`)];
  let total = 0;
  for (const { path, text } of files) {
    const bytes = Buffer.byteLength(text);
    total += bytes;
    if (bytes > fileBytes) {
      return [aboutFile(path, `A rule file may be at most ${fileBytes / 1024} kB.`)];
    }
    if (total > totalBytes) {
      return [aboutFile(path, `The rule files together may be at most ${totalBytes / 1024} kB.`)];
    }
  }
  return [];
}

/** Sorts files into the platform and the games, in an order that no file system affects. */
export function layOut(files: readonly RuleFile[]): FolderLayout {
  const layout: FolderLayout = {
    platform: new Map(),
    games: new Map(),
    chapters: new Map(),
    diagnostics: [],
  };
  const complain = (file: RuleFile, message: string, suggestion?: string): void => {
    layout.diagnostics.push(aboutFile(file.path, message, suggestion));
  };

  for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const chapter = CHAPTER_PATH.exec(file.path)?.groups;
    if (chapter?.game) {
      const chapters = layout.chapters.get(chapter.game) ?? new Map();
      layout.chapters.set(chapter.game, chapters.set(chapter.id, file));
      continue;
    }
    const { game, name, extension } = PLACE.exec(file.path)?.groups ?? {};
    if (name === undefined) {
      complain(file, "A rule file belongs directly in platform/, or in a game's folder in games/.");
      continue;
    }
    const badId = [game, ...name.split(".")].find((id) => id !== undefined && !isId(id));
    if (badId !== undefined) {
      const { message, suggestion } = explainBadId(badId);
      complain(file, `Files and folders are named by id. ${message}`, suggestion);
      continue;
    }
    if (game === "platform") {
      complain(file, `A game cannot be called "platform". Rename its folder.`);
      continue;
    }

    const folder = game === undefined ? layout.platform : (layout.games.get(game) ?? new Map());
    if (game !== undefined) layout.games.set(game, folder);
    if (folder.has(name)) {
      complain(file, `There is another file for "${name}" in this folder. Keep one of them.`);
      continue;
    }
    if (extension !== ".yaml") complain(file, "A rule file's name ends in .yaml.", `${name}.yaml`);
    folder.set(name, file);
  }
  return layout;
}
