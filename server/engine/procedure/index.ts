import type { Command, Option, Play, Procedure, Step } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import { board, standing } from "./board.ts";
import { concludeTool } from "./conclusion.ts";
import { keepRoll, moveOn, pushOn, settleBeforeLeaving } from "./contests.ts";
import { ownFollowUps, sharedFollowUps } from "./follow-ups.ts";
import { declaration } from "./intents.ts";
import { linkChanges } from "./links.ts";
import { ownMoves, staffMoves } from "./moves.ts";
import { dueNote, noteTools } from "./notes.ts";
import { oddsOf } from "./odds.ts";
import { join, joinForm } from "./roster.ts";
import { actorOf, copyOf, type Deed, type Session, type State, type Table } from "./state.ts";
import { termsTool } from "./terms.ts";
import { writeBack } from "./write-back.ts";

/** One at a time, so that acting builds no more forms than it takes to find the deed. */
function* deedsOf(table: Table, actorId: string | null): Generator<Deed> {
  const contests = table.game.encounters?.contests;
  if (actorId === null) {
    yield* dueNote(table, null);
    if (contests) yield* concludeTool(table, contests);
    yield* sharedFollowUps(table, ["staff", "anyone"]);
    yield* staffMoves(table);
    yield* termsTool(table);
    yield* noteTools(table);
    return;
  }
  const actor = actorOf(table, actorId);
  if (contests) yield declaration(table, contests, actor);
  yield* ownFollowUps(table, actor);
  yield* keepRoll(table, actor);
  yield* dueNote(table, actor);
  yield* sharedFollowUps(table, ["anyone"]);
  yield* ownMoves(table, actor);
}

function optionOf({ run: _run, ...deed }: Deed): Option {
  return { description: "", cost: null, blocked: null, prominence: "normal", ...deed };
}

function step(state: State, play: Play, work: (session: Session) => void): Step<State> {
  const session: Session = { ...play, state: copyOf(state), log: [] };
  work(session);
  for (const [index, actor] of session.state.actors.entries()) {
    linkChanges(actor, state.actors[index]);
  }
  return { state: session.state, log: session.log };
}

/** A step after which a round of contests may be ready to roll or to settle. */
function playStep(state: State, play: Play, work: (session: Session) => void): Step<State> {
  return step(state, play, (session) => {
    work(session);
    const contests = play.game.encounters?.contests;
    if (contests) moveOn(session, contests);
  });
}

function act(session: Session, command: Command): void {
  for (const deed of deedsOf(session, command.actor_id)) {
    if (deed.action !== command.action) continue;
    if (deed.blocked) throw new RuleError(deed.blocked);
    deed.run(session, command);
    return;
  }
  throw new RuleError("That cannot be done now.");
}

function advance(session: Session): void {
  const contests = session.game.encounters?.contests;
  if (contests) pushOn(session, contests);
  else session.state.round += 1;
}

/** The procedure of a game that has none in TypeScript: its moves, as `encounters.yaml` arranges. */
export function standardProcedure(game: string): Procedure<State> {
  return {
    game,
    joinForm,
    open: () => ({
      round: 0,
      actors: [],
      notes: [],
      rolled: false,
      wins: {},
      conclusion: null,
      last_number: 0,
    }),
    join: (state, entrant, play) => step(state, play, (session) => join(session, entrant)),
    start: (state) => ({ state: { ...state, round: 1 }, log: [] }),
    act: (state, command, play) => playStep(state, play, (session) => act(session, command)),
    advance: (state, play) => playStep(state, play, advance),
    windUp: (state, ids, play) => step(state, play, (session) => settleBeforeLeaving(session, ids)),
    // Nobody is ever dying here, so there is no fate to rule on.
    settle: (state) => ({ state, log: [] }),
    remove: (state, id) => {
      const actors = state.actors
        .filter((actor) => actor.id !== id)
        .map((actor) =>
          !state.rolled && actor.intent?.target_id === id ? { ...actor, intent: null } : actor,
        );
      return { state: { ...state, actors }, log: [] };
    },
    writeBack: (state, id, departure, setting) => writeBack({ ...setting, state }, id, departure),

    standing: (state, setting) => standing({ ...setting, state }),
    board: (state, setting) => board({ ...setting, state }),
    options: (state, id, sees, setting) =>
      Array.from(deedsOf({ ...setting, state, sees }, id), optionOf),
    odds: (state, command, sees, setting) => oddsOf({ ...setting, state }, command, sees),
  };
}
