import type { Expression } from "kysely";
import type { Context, Where } from "../../runtime/index.ts";

type Time = Expression<string | null>;

/** Staff post these, but for something that the player did. */
const REWARDS = ["payout", "approval"];

/** What its player did to the sheet, or was paid for. A correction or an amendment is not play. */
function lastChange(eb: Where<"characters">, { viewer }: Context): Time {
  return eb
    .selectFrom("character_changes as change")
    .select("change.created_at")
    .whereRef("change.character_id", "=", "characters.id")
    .where(({ eb, ref }) =>
      eb("change.kind", "in", REWARDS).or("change.actor_id", "=", ref("change.owner_id")),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("event_payments as payment")
            .select("payment.number")
            .whereRef("payment.event_id", "=", "change.source_id")
            .whereRef("payment.character_id", "=", "change.character_id")
            .whereRef("payment.change_id", "=", "change.id")
            .where("payment.number", ">", 1),
        ),
      ),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("character_changes as later")
            .select("later.id")
            .whereRef("later.reverses_id", "=", "change.id"),
        ),
      ),
    )
    .$if(!viewer.staffView, (all) => all.where("change.visibility", "!=", "staff_only"))
    .orderBy("change.id", "desc")
    .limit(1)
    .$asScalar();
}

function lastScene(eb: Where<"characters">): Time {
  return eb
    .selectFrom("scene_participants as part")
    .innerJoin("scenes", "scenes.id", "part.scene_id")
    .select(({ fn }) => fn.max("scenes.played_at").as("at"))
    .whereRef("part.character_id", "=", "characters.id")
    .where("part.status", "=", "confirmed")
    .where("scenes.status", "not in", ["rejected", "withdrawn"])
    .$asScalar();
}

function lastEncounter(eb: Where<"characters">): Time {
  return eb
    .selectFrom("encounter_actors as actor")
    .innerJoin("encounters", "encounters.id", "actor.encounter_id")
    .select(({ fn }) => fn.max("encounters.updated_at").as("at"))
    .whereRef("actor.character_id", "=", "characters.id")
    .where("actor.status", "=", "in")
    .where("encounters.status", "not in", ["draft", "cancelled"])
    .$asScalar();
}

export interface LastPlayed {
  id: string;
  /** When it was made, if it has not been played since. */
  at: string;
}

/** For staff, and for one batch of characters. */
export async function lastPlayed(context: Context, ids: string[]): Promise<LastPlayed[]> {
  const rows = await context.db
    .selectFrom("characters")
    .select((eb) => [
      "id",
      "created_at",
      eb.parens(lastChange(eb, context)).as("change"),
      eb.parens(lastScene(eb)).as("scene"),
      eb.parens(lastEncounter(eb)).as("encounter"),
    ])
    .where("id", "in", ids)
    .orderBy("id")
    .execute();
  return rows.map(({ id, created_at, change, scene, encounter }) => {
    let at = created_at;
    for (const time of [change, scene, encounter]) if (time && time > at) at = time;
    return { id, at };
  });
}
