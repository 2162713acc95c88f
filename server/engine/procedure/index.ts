import type { Command, Option, Play, Procedure, Step } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import { board, standing } from "./board.ts";
import { concludeTool } from "./conclusion.ts";
import { keepRoll, moveOn, pushOn, undecided } from "./contests.ts";
import { ownFollowUps, sharedFollowUps } from "./follow-ups.ts";
import { contenders, declaration } from "./intents.ts";
import { ownMoves, staffMoves } from "./moves.ts";
import { dueNote, noteTools } from "./notes.ts";
import { join, joinForm, writeBack } from "./roster.ts";
import { actorOf, type Deed, type Session, type State, type Table } from "./state.ts";
import { termsTool } from "./terms.ts";

function deedsOf(table: Table, actorId: string | null): Deed[] {
  const contests = table.game.encounters?.contests;
  if (actorId === null) {
    return [
      ...dueNote(table, null),
      ...(contests ? concludeTool(table, contests) : []),
      ...sharedFollowUps(table, ["staff", "anyone"]),
      ...staffMoves(table),
      ...termsTool(table),
      ...noteTools(table),
    ];
  }
  const actor = actorOf(table, actorId);
  return [
    ...(contests ? [declaration(table, contests, actor)] : []),
    ...ownFollowUps(table, actor),
    ...keepRoll(table, actor),
    ...dueNote(table, actor),
    ...sharedFollowUps(table, ["anyone"]),
    ...ownMoves(table, actor),
  ];
}

function optionOf({ run: _run, ...deed }: Deed): Option {
  return { description: "", cost: null, blocked: null, prominence: "normal", ...deed };
}

function step(state: State, play: Play, work: (session: Session) => void): Step<State> {
  const session: Session = { ...play, state: structuredClone(state), log: [] };
  work(session);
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
  const deed = deedsOf(session, command.actor_id).find(({ action }) => action === command.action);
  if (!deed || deed.blocked) throw new RuleError(deed?.blocked ?? "That cannot be done now.");
  deed.run(session, command);
}

function advance(session: Session): void {
  const contests = session.game.encounters?.contests;
  if (contests) pushOn(session, contests);
  else session.state.round += 1;
}

/** Goes for the first opponent, with the first of each choice that must be made or that harms. */
function suggest(table: Table): Command | "advance" {
  const contests = table.game.encounters?.contests;
  const [actor] = contests && !table.state.rolled ? undecided(table) : [];
  if (!contests || !actor) return "advance";
  const { properties = {}, required = [] } = declaration(table, contests, actor).form;
  const harm = table.game.moves.find(({ id }) => id === contests.defeat)?.input ?? {};
  const picks = Object.entries(properties)
    .filter(([name]) => required.includes(name) || harm[name])
    .map(([name, field]) => [name, field.enum?.[0] ?? field.minimum]);
  const target_id = contenders(table).find(({ side }) => side !== actor.side)?.id;
  const input = { ...Object.fromEntries(picks), target_id };
  return { actor_id: actor.id, action: "declare", input, author: null };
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
    board: (state, sees, setting) => board({ ...setting, state }, sees),
    options: (state, id, _sees, setting) => deedsOf({ ...setting, state }, id).map(optionOf),
    suggest: (state, setting) => suggest({ ...setting, state }),
  };
}
