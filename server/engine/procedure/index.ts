// The one turn procedure, which plays any game by its `encounters.yaml`. It is pure: a state goes in,
// and a new state and log entries come out. A refusal is a `RuleError`, thrown before any die.
// The caller decides who may speak for an actor.

import type {
  Chance,
  Command,
  Departure,
  Entrant,
  Fate,
  LogEntry,
  Option,
  Play,
  Setting,
  TurnStatus,
  WholeBoard,
  WriteBack,
} from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { actionOdds, actionsOf } from "./actions.ts";
import { boardOf } from "./board.ts";
import { playRulesOf } from "./compile/rules.ts";
import { clearTool, liftLapsed } from "./conditions.ts";
import { concludeTool } from "./contests/conclusion.ts";
import { declaration } from "./contests/intents.ts";
import { keepRoll, playContests, pushOn, settleBeforeLeaving } from "./contests/rounds.ts";
import { ownFollowUps, sharedFollowUps } from "./moves/follow-ups.ts";
import { ownMoves, staffMoves } from "./moves/make.ts";
import { moveOdds } from "./moves/odds.ts";
import { termsTool } from "./moves/terms.ts";
import { dueNote, noteTools } from "./notes.ts";
import { answersOf, cancelPrompts, resume, whyHeld } from "./prompts.ts";
import { enlist, enterPlay, joinFormOf, takeOut } from "./roster.ts";
import { actorOf, type LiveStage, type Playable, type Stage } from "./stage.ts";
import { turnStatusOf } from "./standing.ts";
import { copyOf, emptyState, type State } from "./state.ts";
import { claimTurn, endTurn, holdingPrompts, nextRound, passTurns, runMoment } from "./turns.ts";
import { announceVictory } from "./victory.ts";
import { writeBackOf } from "./write-back/index.ts";
import { linkChanges } from "./write-back/links.ts";

export { playRulesOf } from "./compile/rules.ts";
export { emptyState, type State } from "./state.ts";

export interface CommandResult {
  state: State;
  log: LogEntry[];
}

export function stageOf(state: State, { game, risk, nameOf, sees, unwatched }: Setting): Stage {
  return { game, risk, nameOf, sees, unwatched, rules: playRulesOf(game), state };
}

/** An actor's, or with null a manager's. One at a time, so that acting stops at the one it needs. */
function* playablesOf(stage: Stage, actorId: string | null): Generator<Playable> {
  const contests = stage.game.encounters?.contests;
  yield* answersOf(stage, actorId);
  if (actorId === null) {
    yield* dueNote(stage, null);
    if (contests) yield* concludeTool(stage, contests);
    yield* actionsOf(stage);
    yield* sharedFollowUps(stage, ["staff", "anyone"]);
    yield* staffMoves(stage);
    yield* termsTool(stage);
    yield* clearTool(stage);
    yield* noteTools(stage);
    return;
  }
  const actor = actorOf(stage, actorId);
  if (contests) yield declaration(stage, contests, actor);
  yield* actionsOf(stage, actor);
  yield* ownFollowUps(stage, actor);
  yield* keepRoll(stage, actor);
  yield* dueNote(stage, actor);
  yield* sharedFollowUps(stage, ["anyone"]);
  yield* ownMoves(stage, actor);
}

function findPlayable(stage: Stage, actorId: string | null, action: string): Playable | undefined {
  for (const playable of playablesOf(stage, actorId))
    if (playable.action === action) return playable;
  return undefined;
}

function optionOf(stage: Stage, { action, blocked, show }: Playable): Option {
  const shown = { action, description: "", cost: null, prominence: "normal" as const, ...show() };
  return { ...shown, blocked: blocked ?? shown.blocked ?? whyHeld(stage, action) };
}

function step(state: State, play: Play, work: (live: LiveStage) => void): CommandResult {
  const { game, risk, nameOf, sees, unwatched, dice } = play;
  const live: LiveStage = {
    game,
    risk,
    nameOf,
    sees,
    unwatched,
    dice,
    rules: playRulesOf(game),
    state: copyOf(state),
    log: [],
    mayRefuse: true,
    steps: 0,
  };
  work(live);
  for (const actor of play.unwatched ? [] : live.state.actors) {
    linkChanges(
      actor,
      state.actors.find(({ id }) => id === actor.id),
    );
  }
  return { state: live.state, log: live.log };
}

/** Does whatever then follows by itself, until someone is awaited. */
function moveOn(live: LiveStage): void {
  const { turns, contests } = live.game.encounters ?? {};
  if (live.state.round === 0) return;
  live.mayRefuse = false;
  liftLapsed(live);
  if (turns) passTurns(live, turns);
  if (contests && holdingPrompts(live).length === 0) playContests(live, contests);
  if (!live.unwatched) announceVictory(live);
}

function playStep(state: State, play: Play, work: (live: LiveStage) => void): CommandResult {
  return step(state, play, (live) => {
    work(live);
    moveOn(live);
  });
}

/** Before the start this draws no dice, and is repeated whenever the draft changes. */
export function join(state: State, entrant: Entrant, play: Play): CommandResult {
  return playStep(state, play, (live) => {
    const actor = enlist(live, entrant);
    if (state.round > 0) enterPlay(live, [actor]);
  });
}

export function start(state: State, play: Play): CommandResult {
  const least = play.game.encounters?.least_actors ?? 1;
  if (state.actors.length < least) throw new RuleError(`This needs at least ${least} actors.`);
  return playStep(state, play, (live) => {
    enterPlay(live, live.state.actors);
    nextRound(live);
  });
}

export function act(state: State, command: Command, play: Play): CommandResult {
  return playStep(state, play, (live) => {
    const playable = findPlayable(live, command.actor_id, command.action);
    if (!playable) throw new RuleError("That cannot be done now.");
    const blocked = playable.blocked ?? whyHeld(live, command.action);
    if (blocked) throw new RuleError(blocked);
    playable.run(live, command);
  });
}

/** Ends the turn of these actors. In a game without turns, it moves the round on. */
export function advance(state: State, actorIds: string[], play: Play): CommandResult {
  return playStep(state, play, (live) => {
    const { turns, contests } = live.game.encounters ?? {};
    const held = whyHeld(live);
    if (held) throw new RuleError(held);
    if (contests) pushOn(live, contests);
    else if (!turns) nextRound(live);
    live.mayRefuse = false;
    for (const actor of turns ? actorIds.map((id) => actorOf(live, id)) : []) {
      claimTurn(live, actor);
      if (live.state.current.includes(actor.id)) endTurn(live, actor);
    }
  });
}

/** Answers one of the `awaited` that `has_default`, with nobody there. */
export function takeDefault(state: State, key: string, play: Play): CommandResult {
  return playStep(state, play, (live) => {
    const wait = turnStatusOf(live).awaited.find((each) => each.key === key && each.has_default);
    const prompt = live.state.prompts.find(({ id }) => key === `prompt ${id}`);
    if (!wait) throw new RuleError("Nothing like that is waiting.");
    if (prompt) resume(live, prompt);
    else
      findPlayable(live, wait.actor_id, wait.answers[0] ?? "")?.run(live, {
        input: {},
        author: null,
      });
  });
}

/** Before these actors leave: finishes what has been rolled for them, and calls off the rest. */
export function windUp(state: State, actorIds: string[], play: Play): CommandResult {
  return step(state, play, (live) => {
    cancelPrompts(live, holdingPrompts(live), actorIds);
    settleBeforeLeaving(live, actorIds);
    const leaving = live.state.actors.filter(({ id }) => actorIds.includes(id) && state.round > 0);
    for (const actor of leaving) runMoment(live, "leaves", actor);
  });
}

/** A manager's ruling on one of the `dying`. */
export function ruleOnFate(state: State, actorId: string, fate: Fate, play: Play): CommandResult {
  return step(state, play, (live) => runMoment(live, `ruled_${fate}`, actorOf(live, actorId)));
}

export function remove(state: State, actorId: string, play: Play): CommandResult {
  return playStep(state, play, (live) => takeOut(live, actorOf(live, actorId)));
}

/** Where the risk does not make harm last, this needs the owner's consent, and gives only harm. */
export function writeBack(
  state: State,
  actorId: string,
  departure: Departure,
  setting: Setting,
): WriteBack {
  return writeBackOf(stageOf(state, setting), actorId, departure);
}

export function standing(state: State, setting: Setting): TurnStatus {
  return turnStatusOf(stageOf(state, setting));
}

export function board(state: State, setting: Setting): WholeBoard {
  return boardOf(stageOf(state, { ...setting, sees: undefined }));
}

const joinForms = new WeakMap<Game, Option["form"][]>();

/** `forStaff` adds the fields that only a manager fills in. */
export function joinForm(game: Game, forStaff: boolean): Option["form"] {
  if (!joinForms.has(game)) {
    const stage = stageOf(emptyState(), { game, risk: { id: "", label: "" }, nameOf: String });
    joinForms.set(game, [joinFormOf(stage, false), joinFormOf(stage, true)]);
  }
  return joinForms.get(game)?.[Number(forStaff)] as Option["form"];
}

/** An actor's actions, or with null a manager's tools. */
export function options(state: State, actorId: string | null, setting: Setting): Option[] {
  const stage = stageOf(state, setting);
  return Array.from(playablesOf(stage, actorId), (playable) => optionOf(stage, playable));
}

export function option(
  state: State,
  actorId: string | null,
  action: string,
  setting: Setting,
): Option | undefined {
  const stage = stageOf(state, setting);
  const playable = findPlayable(stage, actorId, action);
  return playable && optionOf(stage, playable);
}

/** The chances of a command whose option `has_odds`. None that rest on a secret. */
export function odds(state: State, command: Command, setting: Setting): Chance[] {
  const stage = stageOf(state, setting);
  const action = stage.rules.actions.get(command.action);
  return action ? actionOdds(stage, action, command) : moveOdds(stage, command);
}
