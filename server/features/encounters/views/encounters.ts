import type { Expression, SqlBool } from "kysely";
import { defineResource, searchIn, type Where } from "../../../runtime/index.ts";
import type { Encounter } from "../api.ts";
import { actorsWith, encountersFromRows, type LoadedEncounter, unsettledIn } from "../encounter.ts";
import { currentGame } from "../entering.ts";
import { manages } from "../rights.ts";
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

export const encounters = defineResource<"encounters", Encounter, LoadedEncounter>({
  name: "encounters",
  noun: "encounter",
  table: "encounters",
  permission: "signed_in",
  load: encountersFromRows,
  // Secrets lie inside the actors, where the procedure filters them by the viewer's sight.
  fields: {
    public: {
      game: true,
      name: true,
      description: true,
      risk: true,
      risk_label: ({ setting }) => setting.risk.label,
      risk_description: ({ setting }) => setting.risk.description ?? null,
      may_die: ({ setting }) => setting.risk.death === true,
      asks_consent: ({ setting }) => !setting.risk.injuries,
      status: true,
      round: (row, context) => viewOf(row, context).standing.round,
      current_actor_id: (row, context) => viewOf(row, context).standing.current_actor_id,
      actors: (row, context) => viewOf(row, context).actors,
      latecomers: (row, { viewer }) =>
        actorsWith(row, "waiting").map((actor) => participantOf(row, actor, viewer)),
      bands: (row, context) => viewOf(row, context).bands,
      notes: (row, context) => viewOf(row, context).notes,
      awaited: (row, { viewer }) =>
        row.waits.map((wait) => {
          const { actor_id, what, since } = wait;
          return { actor_id, what, since, yours: waitsFor(row, wait, viewer) };
        }),
      unsettled: unsettledIn,
      dying: (row, context) => viewOf(row, context).standing.dying,
      advance_label: (row, context) => viewOf(row, context).standing.advance?.label ?? null,
      join_form: (row, context) => row.procedure.joinForm(currentGame(context, row), false),
      manager_form: (row, context) =>
        manages(row, context.viewer)
          ? row.procedure.joinForm(currentGame(context, row), true)
          : null,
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
