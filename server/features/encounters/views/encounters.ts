import type { Expression, SqlBool } from "kysely";
import { type Context, defineResource, searchIn, type Where } from "../../../runtime/index.ts";
import type { Row } from "../../../store/index.ts";
import type { Encounter } from "../api.ts";
import { actorsWith, type LoadedEncounter, publicText, unsettledIn } from "../encounter.ts";
import { joinFormOf } from "../forms.ts";
import { encountersFromRows, withRules } from "../load.ts";
import { isAtTheTable, manages } from "../rights.ts";
import { participantOf, shownOptions, viewOf, waitsFor } from "./view.ts";

export function hasCharacter(
  eb: Where<"encounters">,
  column: "characters.id" | "characters.owner_id",
  value: string,
): Expression<SqlBool> {
  const joined = eb
    .selectFrom("encounter_actors")
    .innerJoin("characters", "characters.id", "encounter_actors.character_id")
    .select("encounter_id")
    .where("encounter_actors.status", "<>", "withdrawn")
    .where(column, "=", value);
  return eb("encounters.id", "in", joined);
}

/** Only what the viewer can do in a running encounter takes its rules. */
async function load(rows: Row<"encounters">[], context: Context): Promise<LoadedEncounter[]> {
  const loaded = await encountersFromRows(rows, context);
  for (const encounter of loaded) {
    const isPlaying = encounter.status === "active" && isAtTheTable(encounter, context.viewer);
    if (isPlaying) await withRules(context, encounter);
  }
  return loaded;
}

export const encounters = defineResource<"encounters", Encounter, LoadedEncounter>({
  name: "encounters",
  noun: "encounter",
  table: "encounters",
  permission: "signed_in",
  load,
  // Secrets lie inside the actors, whose board is read with the viewer's sight.
  fields: {
    public: {
      game: true,
      name: true,
      description: true,
      event_id: true,
      risk: true,
      risk_label: ({ setting }) => setting.risk.label,
      risk_description: ({ setting }) => setting.risk.description ?? null,
      may_die: ({ setting }) => setting.risk.death === true,
      asks_consent: ({ setting }) => !setting.risk.injuries,
      status: true,
      round: ({ display }) => display.round,
      current_actor_id: ({ display }) => display.running?.current_actor_id ?? null,
      actors: (row, context) => viewOf(row, context).actors,
      latecomers: (row, { viewer }) =>
        actorsWith(row, "waiting").map((actor) => participantOf(row, actor, viewer)),
      invited: (row, { viewer }) =>
        actorsWith(row, "invited").map((actor) => participantOf(row, actor, viewer)),
      bands: (row, context) => viewOf(row, context).bands,
      notes: (row, context) => viewOf(row, context).notes,
      awaited: (row, { viewer }) =>
        row.waits.map((wait) => {
          const { actor_id, what, to, interrupts = false, since, due_at = null } = wait;
          return {
            actor_id,
            what,
            to,
            interrupts,
            since,
            due_at,
            yours: waitsFor(row, wait, viewer),
          };
        }),
      time_limit_minutes: true,
      victory: (row) => publicText(row, row.display.victory),
      unsettled: unsettledIn,
      dying: ({ display }) => display.running?.dying ?? [],
      advance_label: ({ display }) => display.running?.advance_label ?? null,
      turn_actor_ids: ({ display }) => display.running?.turn_actor_ids ?? [],
      join_form: (row, context) => joinFormOf(context, row, "join_form"),
      manager_form: (row, context) =>
        manages(row, context.viewer) ? joinFormOf(context, row, "manager_form") : null,
      tools: (row, { viewer }) => shownOptions(row, null, viewer),
      voidable_step: true,
      seed_hash: true,
      seed: ({ status, seed }) => (status === "completed" ? seed : null),
      dice_drawn: true,
      rules_hash: true,
      created_by: true,
      created_at: true,
      updated_at: true,
      version: true,
    },
  },
  filters: {
    q: searchIn("name_key"),
    game: "game",
    status: "status",
    risk: "risk",
    event_id: "event_id",
    created_by: "created_by",
    character_id: { where: (id, eb) => hasCharacter(eb, "characters.id", id) },
    owner_id: { where: (id, eb) => hasCharacter(eb, "characters.owner_id", id) },
  },
  sorts: { name: "name_key", status: "status", created_at: "created_at", updated_at: "updated_at" },
  defaultSort: ["updated_at", "DESC"],
  csv: () => ({
    Name: (encounter) => encounter.name,
    Risk: (encounter) => encounter.risk_label,
    Status: (encounter) => encounter.status,
    Rounds: (encounter) => encounter.round,
    Actors: (encounter) => encounter.actors.map(({ name }) => name).join(", "),
    Created: (encounter) => encounter.created_at,
  }),
});
