// A `house` value that is still as Rulewarden shipped it was our choice, and not the community's.

import { isDeepStrictEqual } from "node:util";
import { Folder } from "../../../compiler/folder.ts";
import { layOut } from "../../../compiler/layout.ts";
import { valueAt } from "../../../compiler/shape/schema.ts";
import { type Ruling, rulingsOf } from "../../../engine/book/index.ts";
import type { Game } from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { Pace } from "../../../runtime/index.ts";
import { asFiles } from "../drafts/files.ts";
import { earlierTexts, shippedTexts } from "../editions/editions.ts";

export interface Default extends Ruling {
  game: Game | null;
  /** The file in which it is written. */
  file: string;
}

const folders = new Map<string, Folder[]>();
const known = new WeakMap<RuleSet, Promise<Default[]>>();

/** Each edition of a shipped game, or with null of the platform. */
async function editionsOf(id: string | null): Promise<Folder[]> {
  const path = id === null ? "platform" : `games/${id}`;
  const kept = folders.get(path);
  if (kept) return kept;
  const editions: Folder[] = [];
  const pace = new Pace();
  for (const texts of [await shippedTexts(), ...earlierTexts()]) {
    if (pace.isDue) await pace.pause();
    const layout = layOut(asFiles(texts));
    const files = id === null ? layout.platform : layout.games.get(id);
    if (files) editions.push(new Folder(path, files));
  }
  if (editions.length > 0) folders.set(path, editions);
  return editions;
}

function isAsShipped(
  folder: Folder,
  { path: [file = "", ...rest], entry, field }: Ruling,
): boolean {
  const shipped = valueAt(folder.value(file), rest);
  const marks = valueAt(shipped, ["house"]);
  const isMarked = Array.isArray(marks) && marks.includes(field);
  return isMarked && isDeepStrictEqual(valueAt(shipped, [field]), entry[field]);
}

async function find({ games, platform }: RuleSet): Promise<Default[]> {
  const found: Default[] = [];
  for (const game of [...games, null]) {
    const editions = await editionsOf(game && (game.copy_of ?? game.id));
    for (const ruling of rulingsOf(game ?? platform)) {
      const folder = editions.find((edition) => isAsShipped(edition, ruling));
      const name = folder?.placeOf({ path: ruling.path }).split(":")[0];
      const file = `${game ? `games/${game.id}` : "platform"}/${name}`;
      if (folder) found.push({ ...ruling, game, file });
    }
  }
  return found;
}

export function defaultsIn(rules: RuleSet): Promise<Default[]> {
  const defaults = known.get(rules) ?? find(rules);
  known.set(rules, defaults);
  return defaults;
}
