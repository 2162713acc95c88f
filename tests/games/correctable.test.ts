import { describe, expect, test } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { type Field, type Game, kindsOfSheet, rowsOf } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { rulesWithOnly } from "../low-code/community.ts";
import { GAMES } from "./play.ts";

/** Each thing that must be possible for a field to take any value, such as `remove loot`. */
function needsOf(game: Game, place: string, field: Field): string[] {
  if (field.type === "text" && field.descriptive) return [];
  if (field.type === "map") return needsOf(game, `${place}[]`, field.of);
  if (field.type === "track" && field.marks) {
    return rowsOf(game, field.marks).map(({ id }) => `set ${place}.${id}`);
  }
  if (field.type === "record") return Object.keys(field.fields).map((id) => `set ${place}.${id}`);
  if (field.type !== "list") return [`set ${place}`];
  const hasFixedLength = field.min !== undefined && field.min === field.max;
  return [
    ...(hasFixedLength ? [] : [`append ${place}`, `remove ${place}`]),
    ...(field.of.type === "record" ? needsOf(game, `${place}[]`, field.of) : []),
  ];
}

/** What a game's corrections do, in the words of `needsOf`. */
function abilitiesOf(game: Game): string[] {
  const effects = game.corrections.flatMap(({ effects = [], retired }) => (retired ? [] : effects));
  return effects.flatMap(({ set, append, remove, value }) => {
    if (append) return [`append ${append}`];
    if (remove) return [`remove ${remove}`];
    if (!set) return [];
    const place = set.replace(/\[.*\]/, "[]");
    if (typeof value === "object") return Object.keys(value).map((id) => `set ${place}.${id}`);
    // A field that only follows another, as points follow an origin, cannot be given any value.
    return /^input\.\w+( \?\? \w+)?$/.test(String(value)) ? [`set ${place}`] : [];
  });
}

function uncorrectable(game: Game): string[] {
  const abilities = abilitiesOf(game);
  const needs = game.sheet.flatMap((field) =>
    field.retired ? [] : needsOf(game, field.id, field),
  );
  return needs.filter((need) => !abilities.includes(need));
}

const starters = compile(await readRuleFolder(await rulesWithOnly("starters/games/d20"))).ruleSet;
if (!starters) throw new Error("The d20 starter does not compile.");

describe.each(kindsOfSheet({ ...starters, games: [...GAMES, ...starters.games] }))(
  "$id",
  (game) => {
    test("has a correction for every mechanic of its sheet", () => {
      expect(uncorrectable(game)).toEqual([]);
    });

    test("would be caught without its corrections", () => {
      expect(uncorrectable({ ...game, corrections: [] })).not.toEqual([]);
    });
  },
);
