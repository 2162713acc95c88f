// A community owns its copy of a shipped game. A newer edition reaches it as a draft, in which our
// changes since its edition are merged with its own.

import { once } from "es-toolkit";
import { parse } from "yaml";
import { convertFiles, type RuleFile } from "../../../compiler/index.ts";
import { withKey } from "../../../compiler/yaml/edit.ts";
import type { Game } from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { readRuleFolder, SHIPPED_RULES, STARTER_RULES } from "../../../rule-folder.ts";
import type { GameUpdate } from "../api.ts";
import { asFiles, textsOf } from "../drafts/files.ts";
import { mergeFolders } from "../drafts/merge.ts";
import type { Texts } from "../history/text-diff.ts";
import EDITION_1 from "./1.json" with { type: "json" };

/** The files of each earlier edition, from the first. Add the present one here before changing it. */
const EARLIER: Record<string, string>[] = [EDITION_1];

const HEADER_KEYS = ["edition", "format"];

/** The files of every game that comes with Rulewarden, and of its platform. */
export const shippedTexts = once(async (): Promise<Texts> => {
  const folders = await Promise.all([SHIPPED_RULES, STARTER_RULES].map(readRuleFolder));
  return textsOf(folders.flat());
});

/** The same for each earlier edition, in today's format. */
export const earlierTexts = once((): Texts[] =>
  EARLIER.map((files) => textsOf(convertFiles(asFiles(new Map(Object.entries(files)))))),
);

function headerPath({ id }: Game): string {
  return `games/${id}/game.yaml`;
}

/** Its `edition` and `format` stand at the top, where ours would clash with any edit of theirs to the label. */
function withoutHeaderKeys(files: readonly RuleFile[], game: Game): Map<string, string> {
  const texts = textsOf(convertFiles(files));
  const header = texts.get(headerPath(game)) ?? "";
  return texts.set(
    headerPath(game),
    HEADER_KEYS.reduce((rest, key) => withKey(rest, ["game", key], undefined), header),
  );
}

function headerIn(files: readonly RuleFile[], game: Game): Record<string, number> {
  return parse(files.find(({ path }) => path === headerPath(game))?.text ?? "")?.game ?? {};
}

export async function gameUpdates({ games }: RuleSet): Promise<GameUpdate[]> {
  const older = games.filter((game) => EARLIER[(game.edition ?? 1) - 1]?.[headerPath(game)]);
  const shipped = older.length > 0 ? asFiles(await shippedTexts()) : [];
  return older.flatMap((game) => {
    const { edition = 1 } = headerIn(shipped, game);
    return edition > (game.edition ?? 1) ? { game: game.id, label: game.label, edition } : [];
  });
}

/** The live files with the newest edition of one game merged in, and those in which the two clash. */
export async function withNewestEdition(
  game: Game,
  live: readonly RuleFile[],
): Promise<{ texts: Map<string, string>; clashes: string[] }> {
  const shipped = asFiles(await shippedTexts());
  const isOfGame = ({ path }: RuleFile): boolean => path.startsWith(`games/${game.id}/`);
  const earlier = asFiles(new Map(Object.entries(EARLIER[(game.edition ?? 1) - 1] ?? {})));
  const { texts, clashes } = mergeFolders(
    withoutHeaderKeys(earlier.filter(isOfGame), game),
    withoutHeaderKeys(live, game),
    withoutHeaderKeys(shipped.filter(isOfGame), game),
  );
  const header = headerIn(shipped, game);
  const marked = HEADER_KEYS.reduce(
    (text, key) => withKey(text, ["game", key], header[key], { isFirst: true }),
    texts.get(headerPath(game)) ?? "",
  );
  return { texts: texts.set(headerPath(game), marked), clashes };
}
