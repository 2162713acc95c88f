import type { Expression, SqlBool } from "kysely";
import { type Context, defineResource, searchIn, type Where } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { gameOf } from "../games/index.ts";
import type { StatBlock } from "./api.ts";
import { readBlock } from "./sheet.ts";

/** Staff who are up against an NPC see no more of it than any player, here too. */
function unopposed(eb: Where<"stat_blocks">, { viewer }: Context): Expression<SqlBool> | undefined {
  if (viewer.role === "owner") return undefined;
  const opposed = eb
    .selectFrom("encounter_actors as npc")
    .innerJoin("encounters", "encounters.id", "npc.encounter_id")
    .innerJoin("encounter_actors as own", "own.encounter_id", "encounters.id")
    .innerJoin("characters", "characters.id", "own.character_id")
    .select("npc.id")
    .whereRef("npc.stat_block_id", "=", "stat_blocks.id")
    .where("encounters.status", "in", ["draft", "active"])
    .where("own.status", "in", ["waiting", "in"])
    .where("characters.owner_id", "=", viewer.id);
  return eb.not(eb.exists(opposed));
}

export const bestiary = defineResource<"stat_blocks", StatBlock, Row<"stat_blocks">, "bestiary">({
  name: "bestiary",
  noun: "stat block",
  table: "stat_blocks",
  permission: "encounters.manage",
  scope: unopposed,
  fields: {
    public: {
      game: true,
      name: true,
      notes: true,
      sheet: (row, { rules }) => readBlock(gameOf(rules, row.game), JSON.parse(row.sheet)),
      updated_at: true,
      version: true,
    },
  },
  filters: { q: searchIn("name_key"), game: "game" },
  sorts: { name: "name_key", updated_at: "updated_at" },
  defaultSort: ["name", "ASC"],
  csv: () => ({
    Name: (block) => block.name,
    Game: (block) => block.game,
    Notes: (block) => block.notes,
  }),
});
