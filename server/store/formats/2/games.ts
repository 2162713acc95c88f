import { LRUCache } from "lru-cache";
import type { Game } from "../../../engine/format/game.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import type { Db } from "../../tables.ts";

/** By move of Vampire V5: a value that its log is meant to tell everyone, which format 1 had no way to mark. */
const TOLD: Record<string, string> = { contest: "successes", take_damage: "damage_type" };

function withToldValues(game: Game): Game {
  if (game.id !== "vampire_v5") return game;
  const moves = game.moves.map((move) => {
    const id = TOLD[move.id] ?? "";
    const value = move.values?.[id];
    if (value === undefined) return move;
    const figure = typeof value === "object" ? value : { label: id, value };
    return { ...move, values: { ...move.values, [id]: { ...figure, revealed: true } } };
  });
  return { ...game, moves };
}

/** Rows come in the order that they were written, so a few versions at a time will do. */
export function gameReader(tx: Db): (hash: string, id: string) => Promise<Game | undefined> {
  const versions = new LRUCache<string, Game[]>({ max: 4 });
  async function load(hash: string): Promise<Game[]> {
    const select = tx.selectFrom("rule_contents").select("compiled").where("id", "=", hash);
    const row = await select.executeTakeFirst();
    return row ? (JSON.parse(row.compiled) as RuleSet).games.map(withToldValues) : [];
  }
  return async (hash, id) => {
    const games = versions.get(hash) ?? (await load(hash));
    versions.set(hash, games);
    return games.find((game) => game.id === id);
  };
}
