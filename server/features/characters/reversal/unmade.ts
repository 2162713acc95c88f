import type { ExpressionWrapper, SqlBool } from "kysely";
import type { Where } from "../../../runtime/index.ts";
import type { Tables } from "../../../store/index.ts";

/** Whether a character's creation was taken back, so that it is kept only as history. */
export function isUnmade(
  eb: Where<"characters">,
): ExpressionWrapper<Tables, "characters", SqlBool> {
  const reversal = eb
    .selectFrom("character_changes as creation")
    .innerJoin("character_changes as reversal", "reversal.reverses_id", "creation.id")
    .select("reversal.id")
    .whereRef("creation.character_id", "=", "characters.id")
    .where("creation.kind", "=", "creation");
  return eb.and([eb("characters.status", "!=", "active"), eb.exists(reversal)]);
}
