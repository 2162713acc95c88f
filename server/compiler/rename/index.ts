import { isDeepStrictEqual } from "node:util";
import { type Game, RuleError } from "../../engine/index.ts";
import { compile } from "../compile.ts";
import { formatDiagnostic } from "../diagnostic.ts";
import { explainBadId, isId } from "../ids.ts";
import { valueAt } from "../shape/schema.ts";
import { quote } from "../wording.ts";
import { rewrite } from "../yaml/rewrite.ts";
import { parseFile, type RuleFile } from "../yaml/source.ts";
import { type Documents, fileNameOf, Renaming } from "./renaming.ts";
import { groupsSharing, subjectAt } from "./subjects.ts";

export interface RenameRequest {
  /** The platform's files and one game's. */
  files: RuleFile[];
  path: string[];
  to: string;
  /** The row `to` exists, and takes this one's place. */
  merge: boolean;
}

export interface Renamed {
  files: RuleFile[];
  /** The kinds of group whose field was renamed with the character's. */
  groups: string[];
}

function compiled(files: RuleFile[], refusal: string): Game {
  const { ruleSet, diagnostics } = compile(files);
  const [game] = ruleSet?.games ?? [];
  if (game) return game;
  throw new RuleError(`${refusal} ${diagnostics.map(formatDiagnostic)[0] ?? ""}`.trim());
}

function refuseBadNames(siblings: string[], from: string, { to, merge }: RenameRequest): void {
  if (!siblings.includes(from)) throw new RuleError(`There is nothing called ${quote(from)} here.`);
  if (!isId(to)) throw new RuleError(explainBadId(to).message);
  if (to === from) throw new RuleError("That is the id that it has.");
  if (siblings.includes(to) === merge) return;
  throw new RuleError(merge ? `There is no row ${quote(to)}.` : `${quote(to)} is taken.`);
}

/** The files with one id changed wherever it is meant. Throws unless they then compile. */
export function renameId(request: RenameRequest): Renamed {
  const { files, path, to, merge } = request;
  const game = compiled(files, "Fix the draft's problems first.");
  const from = path.at(-1) ?? "";
  const subject = subjectAt(game, path);
  if (merge && !Object.hasOwn(game.rows, path[0] ?? "")) {
    throw new RuleError("Only the rows of a table can be merged.");
  }
  refuseBadNames(subject.siblings, from, request);

  const folder = `games/${game.id}/`;
  const nameOf = (file: RuleFile): string => file.path.slice(folder.length).replace(/\.\w+$/, "");
  const documents: Documents = new Map();
  // The steps of a carry-over keep the ids of their time.
  for (const file of files.filter(({ path }) => path.startsWith(folder))) {
    const [name, chapter] = nameOf(file).split("/");
    if (chapter) documents.set(nameOf(file), { chapters: { [chapter]: file.text.split("\n") } });
    else if (name !== "carry_over") documents.set(nameOf(file), parseFile(file).source?.value);
  }
  const names = { from, to, merged: merge ? path : undefined };
  const settled = new Renaming(game, documents, names, subject).settle();

  const renamed = files.map((file): RuleFile => {
    const name = nameOf(file);
    const data = settled.get(name);
    if (!file.path.startsWith(folder) || isDeepStrictEqual(data, documents.get(name))) return file;
    const lines = name.includes("/") && valueAt(data, name.split("/"));
    if (Array.isArray(lines)) return { ...file, text: lines.join("\n") };
    const newName = fileNameOf(name, data);
    const text = rewrite(file.text, Object(data)).replace(
      `/${name}.schema.`,
      `/${newName}.schema.`,
    );
    return { path: `${folder}${newName}.yaml`, text };
  });
  compiled(renamed, `${quote(from)} cannot become ${quote(to)}, so nothing was changed.`);
  return { files: renamed, groups: path[0] === "sheet" ? groupsSharing(game, from) : [] };
}
