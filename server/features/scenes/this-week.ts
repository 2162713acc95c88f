import Type from "typebox";
import { defineQuery, line } from "../../runtime/index.ts";
import type { SceneWeek } from "./api.ts";
import { paidIn, selectClaims } from "./claims.ts";
import { requireSceneRules } from "./scene-rules.ts";
import { weekOf } from "./weeks.ts";

export const thisWeek = defineQuery({
  path: "/scene_week",
  summary: "What your active characters may still claim for this week's scenes",
  permission: "signed_in",
  input: Type.Object({ game: line("Game") }),
  async run({ db, viewer, rules, now, input }): Promise<SceneWeek> {
    const { game, weekly_cap: cap } = requireSceneRules(rules, input.game);
    const { week, ends_at } = weekOf(game, now);
    const own = db
      .selectFrom("characters")
      .where("owner_id", "=", viewer.id)
      .where("game", "=", game.id)
      .where("status", "=", "active");
    const claims = await selectClaims(db)
      .where("week", "=", week)
      .where("character_id", "in", own.select("id"))
      .execute();
    const rows = await own.select(["id", "name"]).orderBy("name_key").execute();
    const characters = rows.map(({ id, name }) => {
      const claimed = paidIn(
        week,
        claims.filter(({ character_id }) => character_id === id),
      );
      return { character_id: id, name, claimed, remaining: Math.max(cap - claimed, 0) };
    });
    return { week, ends_at, cap, characters };
  },
});
