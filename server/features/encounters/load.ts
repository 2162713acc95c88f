import type { Setting } from "../../engine/encounters/index.ts";
import type { State } from "../../engine/procedure/index.ts";
import type { Context } from "../../runtime/index.ts";
import { batches, type Db, type Row, reusableForIds } from "../../store/index.ts";
import { gameOf } from "../games/index.ts";
import type { Display } from "./display.ts";
import {
  type ActorRow,
  type LoadedEncounter,
  namesIn,
  type PlayableEncounter,
  settingOf,
} from "./encounter.ts";
import { fromJson } from "./json.ts";

type Source = Pick<Context, "db" | "runtime">;

const actorRows = reusableForIds((db, ids) =>
  db
    .selectFrom("encounter_actors")
    .leftJoin("characters", "characters.id", "encounter_actors.character_id")
    .leftJoin("users", "users.id", "characters.owner_id")
    .selectAll("encounter_actors")
    .select(["characters.name", "characters.owner_id", "users.name as owner_name"])
    .where("encounter_id", "in", ids)
    .orderBy("encounter_actors.id"),
);

export async function rostersOf(db: Db, encounterIds: string[]): Promise<Map<string, ActorRow[]>> {
  const rosters = new Map(encounterIds.map((id): [string, ActorRow[]] => [id, []]));
  for (const row of await actorRows(db, encounterIds)) {
    rosters.get(row.encounter_id)?.push({ ...row, name: row.name ?? row.npc_name ?? "" });
  }
  return rosters;
}

export async function ownSetting(
  { db, runtime }: Source,
  {
    rules_hash,
    game,
    risk,
    roster,
  }: Pick<LoadedEncounter, "rules_hash" | "game" | "risk" | "roster">,
): Promise<Setting> {
  return settingOf(gameOf(await runtime.rules.byHash(db, rules_hash), game), risk, roster);
}

/** It loads no rules, however many versions these were played under. */
export async function encountersFromRows(
  rows: Row<"encounters">[],
  source: Source,
): Promise<LoadedEncounter[]> {
  const rosters = await rostersOf(
    source.db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const roster = rosters.get(row.id) ?? [];
    if (row.display === null) throw new Error(`The encounter ${row.id} has yet to be upgraded.`);
    const display = fromJson<Display>(row.display);
    const setting = { risk: display.risk, nameOf: namesIn(roster) };
    return {
      ...row,
      state: fromJson<State>(row.state),
      waits: JSON.parse(row.waits),
      roster,
      display,
      setting,
    };
  });
}

export async function loadEncounters(source: Source, ids: string[]): Promise<LoadedEncounter[]> {
  const rows: Row<"encounters">[] = [];
  for (const batch of batches([...new Set(ids)])) {
    const select = source.db.selectFrom("encounters").selectAll().where("id", "in", batch);
    rows.push(...(await select.execute()));
  }
  return encountersFromRows(rows, source);
}

/** Adds its own version of the rules to an encounter, in place. */
export async function withRules(
  source: Source,
  encounter: LoadedEncounter,
): Promise<PlayableEncounter> {
  return Object.assign(encounter, { setting: await ownSetting(source, encounter) });
}
