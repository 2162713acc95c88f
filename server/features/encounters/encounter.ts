import {
  type Awaited,
  type Procedure,
  type Risk,
  readText,
  risksOf,
  type Setting,
  type Standing,
} from "../../engine/encounters/index.ts";
import type { Game } from "../../engine/index.ts";
import { standardProcedure } from "../../engine/procedure/index.ts";
import { type Context, invalid, type Target } from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";
import { gameOf } from "../characters/index.ts";

declare module "../../runtime/feature.ts" {
  interface Feature {
    procedures?: readonly Procedure[];
  }
}

export interface Actor extends Row<"encounter_actors"> {
  name: string;
  /** Whoever owns the character today. */
  owner_id: string | null;
  owner_name: string | null;
}

export interface TimedWait extends Awaited {
  since: string;
  /** The first version of the encounter that showed it. */
  version: number;
}

/** An encounter whole and unfiltered. It leaves the server only through its resources. */
export interface LoadedEncounter extends Omit<Row<"encounters">, "state" | "waits"> {
  state: unknown;
  waits: TimedWait[];
  /** Everyone who ever joined, in that order. */
  roster: Actor[];
  procedure: Procedure;
  /** Under the encounter's own rules version. */
  setting: Setting;
}

export function procedureOf({ runtime }: Context, game: Game): Procedure {
  const procedures = runtime.features.flatMap((feature) => feature.procedures ?? []);
  return procedures.find((each) => each.game === game.id) ?? standardProcedure(game.id);
}

export function riskOf(game: Game, id: string): Risk {
  const risks = risksOf(game);
  const risk = risks.find((each) => each.id === id);
  if (risk) return risk;
  const known = risks.map((each) => each.id).join(", ");
  throw invalid({ risk: `${game.label} has no risk "${id}". Its risks are: ${known}.` });
}

export function settingOf(game: Game, riskId: string, roster: Actor[]): Setting {
  const nameOf = (id: string): string => roster.find((actor) => actor.id === id)?.name ?? "Someone";
  return { game, risk: riskOf(game, riskId), nameOf };
}

async function rostersOf(db: Db, encounterIds: string[]): Promise<Map<string, Actor[]>> {
  const rosters = new Map(encounterIds.map((id): [string, Actor[]] => [id, []]));
  for (const ids of batches(encounterIds)) {
    const rows = await db
      .selectFrom("encounter_actors")
      .leftJoin("characters", "characters.id", "encounter_actors.character_id")
      .leftJoin("users", "users.id", "characters.owner_id")
      .selectAll("encounter_actors")
      .select(["characters.name", "characters.owner_id", "users.name as owner_name"])
      .where("encounter_id", "in", ids)
      .orderBy("encounter_actors.id")
      .execute();
    for (const row of rows) {
      rosters.get(row.encounter_id)?.push({ ...row, name: row.name ?? row.npc_name ?? "" });
    }
  }
  return rosters;
}

export async function encountersFromRows(
  rows: Row<"encounters">[],
  context: Context,
): Promise<LoadedEncounter[]> {
  const { db, runtime } = context;
  const rosters = await rostersOf(
    db,
    rows.map(({ id }) => id),
  );
  const loaded: LoadedEncounter[] = [];
  for (const row of rows) {
    const game = gameOf(await runtime.rules.byHash(db, row.rules_hash), row.game);
    const roster = rosters.get(row.id) ?? [];
    loaded.push({
      ...row,
      state: JSON.parse(row.state),
      waits: JSON.parse(row.waits),
      roster,
      procedure: procedureOf(context, game),
      setting: settingOf(game, row.risk, roster),
    });
  }
  return loaded;
}

export async function loadEncounters(context: Context, ids: string[]): Promise<LoadedEncounter[]> {
  const rows: Row<"encounters">[] = [];
  for (const batch of batches([...new Set(ids)])) {
    const select = context.db.selectFrom("encounters").selectAll().where("id", "in", batch);
    rows.push(...(await select.execute()));
  }
  return encountersFromRows(rows, context);
}

export function standingOf({ procedure, state, setting }: LoadedEncounter): Standing {
  return procedure.standing(state, setting);
}

export function actorsWith({ roster }: LoadedEncounter, ...statuses: Actor["status"][]): Actor[] {
  return roster.filter(({ status }) => statuses.includes(status));
}

export function requireActor(
  encounter: LoadedEncounter,
  id: string,
  ...statuses: Actor["status"][]
): Actor {
  const actor = actorsWith(encounter, ...statuses).find((each) => each.id === id);
  if (!actor) throw invalid({ actor_id: "This encounter has no such actor to do that with." });
  return actor;
}

/** Staff have a part in it, so its players neither start it nor end it by themselves. */
export function isRunByStaff(encounter: LoadedEncounter): boolean {
  const hasNpcs = actorsWith(encounter, "in").some(({ character_id }) => !character_id);
  return hasNpcs || encounter.setting.risk.staff_only === true;
}

/** Whether it has players, and all of them want to end it. */
export function haveAgreed(encounter: LoadedEncounter): boolean {
  const characters = actorsWith(encounter, "in").filter(({ character_id }) => character_id);
  return characters.length > 0 && characters.every(({ agrees_to_end }) => agrees_to_end);
}

/** A sentence on what has begun and has no result yet, or null. */
export function unsettledIn(encounter: LoadedEncounter): string | null {
  if (encounter.status !== "active") return null;
  const reader = { sees: () => false, nameOf: encounter.setting.nameOf };
  return readText(standingOf(encounter).unsettled, reader) || null;
}

/** Those whose owners have yet to accept the risk. */
export function unacknowledged({ setting }: LoadedEncounter, actors: Actor[]): Actor[] {
  if (!setting.risk.acknowledgement) return [];
  return actors.filter((actor) => actor.character_id && !actor.acknowledged);
}

export function linkTo({ id }: { id: string }): string {
  return `/encounters/${id}/show`;
}

export function aboutEncounter({
  id,
  name,
  written_by,
}: Pick<LoadedEncounter, "id" | "name" | "written_by">): Target {
  return { resource: "encounters", id, name, ownerId: written_by };
}

const STATUS_WORDS = {
  draft: "has not started",
  active: "has already started",
  completed: "is over",
  cancelled: "was cancelled",
};

export function whyNot(
  { status }: LoadedEncounter,
  ...wanted: LoadedEncounter["status"][]
): string | null {
  return wanted.includes(status) ? null : `This encounter ${STATUS_WORDS[status]}.`;
}
