import type { RuleSet } from "../engine/rules/rule-set.ts";
import { type Diagnostic, formatDiagnostic } from "./diagnostic.ts";
import { Folder } from "./folder.ts";
import { convertFiles } from "./formats/convert.ts";
import { compileGame } from "./game/compile-game.ts";
import { checkSizes, layOut } from "./layout.ts";
import { SOURCE_LIMITS } from "./limits.ts";
import { compilePlatform } from "./platform.ts";
import { seal } from "./seal.ts";
import type { RuleFile } from "./yaml/source.ts";

export interface Compiled {
  /** Null if there is any diagnostic. */
  ruleSet: RuleSet | null;
  diagnostics: Diagnostic[];
}

const LAST = Number.MAX_SAFE_INTEGER;

/** Rules in an earlier format are converted first. */
export function compile(files: readonly RuleFile[]): Compiled {
  const tooLarge = checkSizes(files);
  if (tooLarge.length > 0) return { ruleSet: null, diagnostics: tooLarge };

  const layout = layOut(convertFiles(files));
  const platformFolder = new Folder("platform", layout.platform);
  const platform = compilePlatform(platformFolder);

  const folders = [platformFolder];
  const games = [...layout.games].map(([id, gameFiles]) => {
    const folder = new Folder(`games/${id}`, gameFiles);
    folders.push(folder);
    return compileGame(id, folder, layout.chapters.get(id));
  });

  games.sort((one, other) => (one.order ?? LAST) - (other.order ?? LAST));

  const diagnostics = tidy([layout, ...folders].flatMap((part) => part.diagnostics));
  return { ruleSet: diagnostics.length > 0 ? null : seal({ platform, games }), diagnostics };
}

/** In reading order, each once, and no more than anyone would read. */
function tidy(diagnostics: Diagnostic[]): Diagnostic[] {
  const distinct = new Map(diagnostics.map((each) => [formatDiagnostic(each), each]));
  const sorted = [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line || a.column - b.column,
  );
  const shown = sorted.slice(0, SOURCE_LIMITS.diagnostics);
  const next = sorted[shown.length];
  if (!next) return shown;
  const message = "There are more problems from here on. Fix those above, and check again.";
  return [...shown, { ...next, message, suggestion: undefined }];
}
