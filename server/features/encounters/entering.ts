import { sql } from "kysely";
import type { Entrant } from "../../engine/encounters/index.ts";
import { npcFrom } from "../../engine/encounters/index.ts";
import { findSheetViolations, UNKNOWN_ROW } from "../../engine/index.ts";
import { emptyState, join } from "../../engine/procedure/index.ts";
import { type Context, conflict, invalid } from "../../runtime/index.ts";
import { newId, type Row, reusableForIds } from "../../store/index.ts";
import { loadCharacter, whyInactive } from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { type ActorRow, actorsWith, settingOf } from "./encounter.ts";
import { tellPlayers } from "./notices.ts";
import type { Referee } from "./referee.ts";

export const MAX_ACTORS = 40;

type Newcomer = Pick<ActorRow, "name" | "owner_id" | "input" | "status"> &
  Partial<Row<"encounter_actors">>;

const engagedActors = reusableForIds((db, ids) =>
  db
    .selectFrom("encounter_actors")
    .innerJoin("encounters", "encounters.id", "encounter_actors.encounter_id")
    .innerJoin("characters", "characters.id", "encounter_actors.character_id")
    .select(["characters.id", "characters.name", "encounters.name as encounter"])
    .where("character_id", "in", ids)
    // With a parameter here, SQLite would plan the statement anew each time, for its partial index.
    .where("engaged", "=", sql.lit(1)),
);

/** The characters among these that a running encounter holds. */
export async function engagements(
  { db }: Context,
  characterIds: string[],
): Promise<Map<string, string>> {
  return sentencesOf(await engagedActors(db, characterIds));
}

function sentencesOf(rows: { id: string; name: string; encounter: string }[]): Map<string, string> {
  return new Map(
    rows.map(({ id, name, encounter }) => [
      id,
      `${name} is in the encounter "${encounter}", which has not ended.`,
    ]),
  );
}

/** The characters among these that are in a running encounter of any risk. */
export async function fighters(
  { db }: Context,
  characterIds: string[],
): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom("encounter_actors as actor")
    .innerJoin("encounters", "encounters.id", "actor.encounter_id")
    .innerJoin("characters", "characters.id", "actor.character_id")
    .select(["characters.id", "characters.name", "encounters.name as encounter"])
    .where("character_id", "in", characterIds)
    .where((eb) =>
      eb("engaged", "=", 1).or(eb.and({ "actor.status": "in", "encounters.status": "active" })),
    )
    .execute();
  return sentencesOf(rows);
}

export async function addActor(
  { context, encounter }: Referee,
  newcomer: Newcomer,
): Promise<ActorRow> {
  if (actorsWith(encounter, "invited", "waiting", "in").length >= MAX_ACTORS) {
    throw invalid(`An encounter holds at most ${MAX_ACTORS} actors.`);
  }
  const { name, owner_id, ...given } = newcomer;
  const flags = {
    acknowledged: 0,
    consents: 0,
    agrees_to_end: 0,
    engaged: 0,
    written_back: 0,
  } as const;
  const row = await context.tx
    .insertInto("encounter_actors")
    .values({
      id: newId(),
      encounter_id: encounter.id,
      added_by: context.viewer.id,
      ...flags,
      ...given,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const actor = { ...row, name, owner_id, owner_name: null };
  encounter.roster.push(actor);
  return actor;
}

/** Takes the snapshot. */
async function entrantOf({ context, encounter }: Referee, actor: ActorRow): Promise<Entrant> {
  const { game } = encounter.setting;
  const { sheet, balances } = actor.character_id
    ? await loadCharacter(context, actor.character_id)
    : npcFrom(game, JSON.parse(actor.npc_sheet ?? "{}"));
  // The details stay unsaid, since they may be hidden from whoever is asking.
  if (findSheetViolations(game, { sheet, balances }).some(({ rule }) => rule === UNKNOWN_ROW)) {
    throw invalid(`${actor.name} has something that this encounter's version of the rules lacks.`);
  }
  const npc = actor.character_id === null;
  return {
    id: actor.id,
    npc,
    author: actor.owner_id,
    sheet,
    balances,
    input: JSON.parse(actor.input),
  };
}

/** Builds a draft's state afresh, from today's sheets and the live rules. */
export async function redraft(referee: Referee): Promise<void> {
  const { context, encounter } = referee;
  const game = gameOf(context.rules, encounter.game);
  encounter.rules_hash = context.rules.hash;
  encounter.setting = settingOf(game, encounter.risk, encounter.roster);
  encounter.state = emptyState();
  for (const actor of actorsWith(encounter, "in")) {
    const entrant = await entrantOf(referee, actor);
    referee.play((state, play) => join(state, entrant, play));
  }
}

/** What each owner accepted is no longer what would start. */
export async function clearAcknowledgements(referee: Referee): Promise<void> {
  const { context, encounter } = referee;
  const actors = actorsWith(encounter, "in").filter(({ acknowledged }) => acknowledged);
  if (actors.length === 0) return;
  await referee.updateActors(actors, { acknowledged: 0 });
  referee.note("acknowledgement", [
    "The draft has changed, so its acknowledgements no longer count.",
  ]);
  await tellPlayers(context, encounter, "has changed since you acknowledged its risk.", actors);
}

/** Refuses characters that cannot take part now, and holds the rest until they leave. */
export async function engage(referee: Referee, actors: ActorRow[]): Promise<void> {
  const { context, encounter } = referee;
  const ids = actors.flatMap(({ character_id }) => character_id ?? []);
  for (const id of ids) {
    const inactive = whyInactive(await loadCharacter(context, id));
    if (inactive) throw conflict(inactive);
  }
  if (!encounter.setting.risk.injuries) return;
  const [elsewhere] = (await engagements(context, ids)).values();
  if (elsewhere) throw conflict(elsewhere);
  await referee.updateActors(
    actors.filter(({ character_id }) => character_id),
    { engaged: 1 },
  );
}

/** Brings an actor into an encounter that is running. */
export async function enterLate(referee: Referee, actor: ActorRow): Promise<void> {
  await engage(referee, [actor]);
  await referee.updateActors([actor], { status: "in" });
  const entrant = await entrantOf(referee, actor);
  referee.note("roster", [{ actor_id: actor.id }, " enters the encounter."]);
  referee.play((state, play) => join(state, entrant, play));
}
