import type { GameProcedure, Play, Step } from "../../engine/encounters/index.ts";
import { RuleError } from "../../engine/index.ts";
import { awaitingDefense } from "./actions/action.ts";
import { act, actorOptions, oddsOf } from "./actions/index.ts";
import { board } from "./board.ts";
import { type Fight, fighterOf, step } from "./fight.ts";
import { meetFate } from "./injuries.ts";
import { suggest } from "./policy.ts";
import { callOffAttack, join, joinForm, remove, start } from "./roster.ts";
import { standing } from "./standing.ts";
import type { State } from "./state.ts";
import { toolOptions, useTool } from "./tools/index.ts";
import { moveOn, passTurn } from "./turns.ts";
import { writeBack } from "./write-back.ts";

function playStep(state: State, play: Play, work: (fight: Fight) => void): Step<State> {
  return step(state, play, (fight) => {
    work(fight);
    if (fight.state.round > 0) moveOn(fight);
  });
}

function advance(fight: Fight): void {
  const blocked = awaitingDefense(fight);
  if (blocked) throw new RuleError(blocked);
  passTurn(fight);
}

export const devilHunter: GameProcedure<State> = {
  game: "devil_hunter",
  lastingFields: ["injuries", "blood"],
  joinForm,
  open: () => ({
    round: 0,
    turn: 0,
    current_id: null,
    fighters: [],
    pending: null,
    effects: [],
    last_id: 0,
  }),
  join: (state, entrant, play) => playStep(state, play, (fight) => join(fight, entrant)),
  start: (state, play) => playStep(state, play, start),
  act: (state, command, play) =>
    playStep(state, play, (fight) => (command.actor_id ? act : useTool)(fight, command)),
  advance: (state, play) => playStep(state, play, advance),
  windUp: (state, ids, play) => step(state, play, (fight) => callOffAttack(fight, ids)),
  settle: (state, id, fate, play) =>
    step(state, play, (fight) => meetFate(fight, fighterOf(fight, id), fate)),
  remove: (state, id, play) => playStep(state, play, (fight) => remove(fight, id)),
  writeBack: (state, id, departure, setting) => writeBack({ ...setting, state }, id, departure),

  standing: (state, setting) => standing({ ...setting, state }),
  board: (state, setting) => board({ ...setting, state }),
  options(state, id, sees, setting) {
    const scene = { ...setting, state };
    return id ? actorOptions(scene, fighterOf(scene, id), sees) : toolOptions(scene, sees);
  },
  odds: (state, command, sees, setting) => oddsOf({ ...setting, state }, command, sees),
  suggest: (state, setting) => suggest({ ...setting, state }),
};
