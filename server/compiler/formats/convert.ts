// Only Devil Hunter has anything to convert. Any other game of format 1 is one of format 2 as it stands.

import { GAME_FORMAT, type Game } from "../../engine/format/game.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { Folder } from "../folder.ts";
import { isRecord, valueAt } from "../shape/schema.ts";
import { withKey } from "../yaml/edit.ts";
import { parseFile, type RuleFile } from "../yaml/source.ts";
import { type FightAction, fightFiles } from "./fight-files.ts";

const [GAME, TABLE] = ["devil_hunter", "fight_actions"];
const FOLDER = `games/${GAME}/`;

const WEAPON_RULES = {
  force: {
    rule: 'has(it.impact) or has(it.power) or not (it.kind.id in ["melee", "firearm"])',
    message: "{it} needs an impact, or a power if it is a firearm.",
  },
};

function asFiles(texts: Map<string, string>): RuleFile[] {
  return [...texts].map(([name, text]) => ({ path: `${FOLDER}${name}.yaml`, text }));
}

/** Rule files in the present format. Files that cannot be read are left for `check` to report. */
export function convertFiles(files: readonly RuleFile[]): readonly RuleFile[] {
  const named = (name: string): RuleFile | undefined =>
    files.find(({ path }) => path === `${FOLDER}${name}.yaml`);
  const read = (name: string): unknown => {
    const file = named(name);
    const { source, diagnostics } = file ? parseFile(file) : { source: undefined, diagnostics: [] };
    return diagnostics.length === 0 ? valueAt(source?.value, [name]) : undefined;
  };
  const header = named(TABLE) && read("game");
  if (!isRecord(header) || (header.format ?? 1) !== 1) return files;
  const [tables, rows] = [read("tables"), read(TABLE)];
  if (!isRecord(tables) || !isRecord(rows) || !Object.values(rows).every(isRecord)) return files;

  const columns = Object.keys(valueAt(tables, ["severities", "columns"]) ?? {});
  const texts = fightFiles(rows as Record<string, FightAction>, columns);
  texts.set(
    "game",
    withKey(named("game")?.text ?? "", ["game", "format"], GAME_FORMAT, { isFirst: true }),
  );
  // A table that the community's own formulas read has to stay.
  const uses = files.filter(
    ({ path, text }) =>
      path.startsWith(FOLDER) && new RegExp(`(tables\\.|table: *)${TABLE}`).test(text),
  );
  const shapes = withKey(
    named("tables")?.text ?? "",
    ["tables", "weapons", "requires"],
    WEAPON_RULES,
  );
  texts.set("tables", uses.length === 0 ? withKey(shapes, ["tables", TABLE], undefined) : shapes);
  const added = asFiles(texts);
  const dropped = [...added.map(({ path }) => path), uses.length === 0 && named(TABLE)?.path];
  return [...files.filter(({ path }) => !dropped.includes(path)), ...added];
}

function convertGame(game: Game): Game {
  const rows = game.rows[TABLE];
  if (game.id !== GAME || (game.format ?? 1) !== 1 || !rows) return game;
  const columns = Object.keys(game.tables.find(({ id }) => id === "severities")?.columns ?? {});
  const texts = fightFiles(Object.fromEntries(rows.map((row) => [row.id, row])), columns);
  const files = new Map([...texts].map(([name, text]) => [name, { path: name, text }]));
  return {
    ...game,
    encounters: new Folder(FOLDER, files).value("encounters") as Game["encounters"],
  };
}

/** A stored version as it is played today. It keeps its hash, and is not checked again. */
export function convertRuleSet(rules: RuleSet): RuleSet {
  return { ...rules, games: rules.games.map(convertGame) };
}
