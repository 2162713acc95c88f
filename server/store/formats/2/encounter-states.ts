import type { StepContext } from "../../upgrade.ts";
import { convertFight, type Fight } from "./fight-states.ts";
import { gameReader } from "./games.ts";

/** The other games' states lacked only what turns, fields, conditions and prompts need. */
function widened(state: { actors: object[] }): object {
  const actors = state.actors.map((actor) => ({ ...actor, fields: {}, conditions: [], used: {} }));
  return {
    ...state,
    actors,
    turn: 0,
    current: [],
    done: [],
    fields: {},
    prompts: [],
    decided: false,
  };
}

/** Converts each encounter's state, and those that Void would restore. */
export async function convertEncounterStates({ tx, rewrite }: StepContext): Promise<void> {
  const gameOf = gameReader(tx);
  async function converted(id: string, json: string): Promise<{ state: string }> {
    const state: Fight | { actors: object[] } = JSON.parse(json);
    if ("actors" in state) return { state: JSON.stringify(widened(state)) };
    const { rules_hash, game } = await tx
      .selectFrom("encounters")
      .select(["rules_hash", "game"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const roster = await tx
      .selectFrom("encounter_actors")
      .innerJoin("characters", "characters.id", "encounter_actors.character_id")
      .select(["encounter_actors.id", "owner_id"])
      .where("encounter_id", "=", id)
      .execute();
    const about = {
      game: await gameOf(rules_hash, game),
      owners: new Map(roster.map((actor) => [actor.id, actor.owner_id])),
    };
    return { state: JSON.stringify(convertFight(state, about)) };
  }
  await rewrite("encounters", ({ id, state }) => converted(id, state));
  await rewrite("encounter_steps", ({ encounter_id, state }) => converted(encounter_id, state));
}
