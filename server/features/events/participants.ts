import { type Context, defineQuery, mayDealWith } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import type { Participant } from "./api.ts";
import { type EventRow, eventResource } from "./event-resource.ts";
import { withStatus } from "./sign-ups.ts";

async function charactersOf({ db, viewer }: Context, game: string): Promise<Participant[]> {
  const rows = await db
    .selectFrom("characters")
    .innerJoin("users", "users.id", "characters.owner_id")
    .select(["characters.id as character_id", "characters.name as character_name"])
    .select(["characters.status as character_status", "owner_id", "users.name as owner_name"])
    .where("game", "=", game)
    .orderBy("characters.name_key")
    .execute();
  return rows.map((row) => ({ ...row, barred: !mayDealWith(viewer, row.owner_id) }));
}

/** Whoever was in one of its encounters, and whoever had a place and did not stay out of one. */
async function whoTookPart(db: Db, event: EventRow): Promise<Set<string | null>> {
  const actors = await db
    .selectFrom("encounter_actors as actor")
    .innerJoin("encounters", "encounters.id", "actor.encounter_id")
    .select(["actor.character_id", "actor.status"])
    .where("encounters.event_id", "=", event.id)
    .where("encounters.status", "in", ["active", "completed"])
    .execute();
  const asked = new Set(actors.map(({ character_id }) => character_id));
  const fought = actors.filter(({ status }) => status === "in" || status === "removed");
  const others = withStatus(event.sign_ups, "placed").filter((it) => !asked.has(it.character_id));
  return new Set([...fought, ...others].map(({ character_id }) => character_id));
}

const candidates = defineQuery({
  path: "/events/{id}/candidates",
  summary: "Every character of this event's game, by name, to pick participants from.",
  permission: "events.manage",
  async run(context): Promise<Participant[]> {
    return charactersOf(context, (await eventResource.require(context, context.id)).game);
  },
});

const tookPart = defineQuery({
  path: "/events/{id}/took_part",
  summary: "The characters that had a place in this event or were in its encounters, by name.",
  permission: "events.manage",
  async run(context): Promise<Participant[]> {
    const event = await eventResource.require(context, context.id);
    const ids = await whoTookPart(context.db, event);
    const everyone = await charactersOf(context, event.game);
    return everyone.filter(({ character_id }) => ids.has(character_id));
  },
});

export const participantQueries = [candidates, tookPart];
