import { LRUCache } from "lru-cache";
import type { Game } from "../../../engine/format/game.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import type { Db } from "../../tables.ts";

/** Rows come in the order that they were written, so a few versions at a time will do. */
export function gameReader(tx: Db): (hash: string, id: string) => Promise<Game | undefined> {
  const versions = new LRUCache<string, Game[]>({ max: 4 });
  async function load(hash: string): Promise<Game[]> {
    const select = tx.selectFrom("rule_contents").select("compiled").where("id", "=", hash);
    const row = await select.executeTakeFirst();
    return row ? (JSON.parse(row.compiled) as RuleSet).games : [];
  }
  return async (hash, id) => {
    const games = versions.get(hash) ?? (await load(hash));
    versions.set(hash, games);
    return games.find((game) => game.id === id);
  };
}
