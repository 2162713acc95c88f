import type { Entrant, GameProcedure, Play, Procedure, Step } from "./procedure.ts";

export interface PlayedOut<State> {
  state: State;
  rounds: number;
  /** Empty when everyone fell, and null when the rounds ran out. */
  winners: string[] | null;
}

export function startWith<State>(
  procedure: Procedure<State>,
  entrants: Entrant[],
  play: Play,
): State {
  let state = procedure.open(play.game);
  for (const entrant of entrants) state = procedure.join(state, entrant, play).state;
  return procedure.start(state, play).state;
}

/** Plays a whole encounter by the procedure's own suggestions. */
export function playOut<State>(
  procedure: GameProcedure<State>,
  entrants: Entrant[],
  play: Play,
  maxRounds: number,
): PlayedOut<State> {
  let state = startWith(procedure, entrants, play);
  for (;;) {
    const { round, winners } = procedure.standing(state, play);
    if (winners || round > maxRounds) return { state, rounds: Math.min(round, maxRounds), winners };
    state = suggestedStep(procedure, state, play).state;
  }
}

function suggestedStep<State>(
  procedure: GameProcedure<State>,
  state: State,
  play: Play,
): Step<State> {
  const next = procedure.suggest(state, play);
  return next === "advance" ? procedure.advance(state, play) : procedure.act(state, next, play);
}
