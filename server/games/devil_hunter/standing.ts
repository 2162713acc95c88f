import type { Awaited, Part, Standing } from "../../engine/encounters/index.ts";
import { awaitingDefense } from "./actions/action.ts";
import type { Scene } from "./fight.ts";
import { fallen, has } from "./fighter.ts";

function awaited({ state }: Scene, anyoneStands: boolean): Awaited[] {
  const { pending, current_id, turn, effects } = state;
  const rulings = effects.map(({ id }) => ({
    key: `effect ${id}`,
    actor_id: null,
    what: "ruling",
  }));
  if (pending) {
    return [
      { key: `defense ${pending.id}`, actor_id: pending.target_id, what: "defense" },
      ...rulings,
    ];
  }
  if (!anyoneStands) return [{ key: "all fallen", actor_id: null, what: "ruling" }, ...rulings];
  return [{ key: `turn ${turn}`, actor_id: current_id, what: "turn" }, ...rulings];
}

function unsettled({ state: { pending, effects } }: Scene): Part[] {
  if (pending) return ["An attack on ", { actor_id: pending.target_id }, " waits for its defense."];
  return effects.length > 0 ? ["A custom effect waits for a manager's ruling."] : [];
}

export function standing(scene: Scene): Standing {
  const { game, state } = scene;
  const upright = state.fighters.filter((fighter) => !fallen(game, fighter));
  const teams = new Set(upright.map(({ team }) => team));
  const winners = state.fighters.filter(({ team }) => teams.has(team)).map(({ id }) => id);
  return {
    round: state.round,
    current_actor_id: state.current_id,
    awaited: state.round > 0 ? awaited(scene, upright.length > 0) : [],
    advance: state.current_id
      ? { label: "End turn", blocked: awaitingDefense(scene), actor_ids: [state.current_id] }
      : null,
    unsettled: unsettled(scene),
    dying: state.fighters.filter((fighter) => has(fighter, "dying")).map(({ id }) => id),
    winners: teams.size > 1 ? null : winners,
  };
}
