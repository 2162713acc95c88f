import type { Awaited, Part, TurnStatus } from "../encounters/index.ts";
import { hasAny, isOut } from "./conditions.ts";
import { contestWaits, whyNotOnward } from "./contests/rounds.ts";
import { noteLabel, writerOf } from "./notes.ts";
import { askOf, whyHeld } from "./prompts.ts";
import type { Stage } from "./stage.ts";
import { hasTurn, holdingPrompts } from "./turns.ts";
import { describeVictory, winnersOf } from "./victory.ts";

function promptWaits(stage: Stage): Awaited[] {
  return stage.state.prompts.map((prompt) => {
    const { id, what, to, holds, hasDefaults } = askOf(stage, prompt);
    const { actor_id } = prompt;
    return {
      key: `prompt ${prompt.id}`,
      actor_id,
      what,
      to,
      answers: [id],
      interrupts: holds,
      has_default: hasDefaults,
    };
  });
}

function noteWaits(stage: Stage): Awaited[] {
  return stage.state.notes
    .filter(({ text }) => !text)
    .map((note) => ({
      key: `note ${note.id}`,
      actor_id: writerOf(stage, note),
      what: noteLabel(stage.game, note),
      to: `name the ${noteLabel(stage.game, note)}`,
      answers: ["write_note"],
    }));
}

/** Those who could end a turn. While anyone stands, that is nobody who is out. */
function turnHolders(stage: Stage): string[] {
  const { state, game } = stage;
  if (!game.encounters?.turns || state.round === 0) return [];
  if (state.current.length > 0) return state.current;
  return state.actors
    .filter((actor) => hasTurn(stage, actor) && !isOut(stage, actor))
    .map(({ id }) => id);
}

function turnWaits(stage: Stage, holders: string[]): Awaited[] {
  const { state } = stage;
  if (holders.length === 0 || holdingPrompts(stage).length > 0) return [];
  if (state.actors.every((actor) => isOut(stage, actor))) {
    return [
      {
        key: "all fallen",
        actor_id: null,
        what: "ruling",
        to: "rule, since everyone is out",
        answers: [],
      },
    ];
  }
  return holders.map((actor_id) => ({
    ...{ key: `turn ${state.round} ${actor_id}`, actor_id },
    what: "turn",
    to: "take a turn",
    answers: [],
  }));
}

function advanceOf(stage: Stage, holders: string[]): TurnStatus["advance"] {
  const { game, state } = stage;
  if (holders.length > 0) return { label: "End turn", blocked: whyHeld(stage), actor_ids: holders };
  if (!game.encounters?.contests || state.conclusion) return null;
  const label = state.rolled ? "Settle the contests" : "Roll the contests";
  return { label, blocked: whyHeld(stage) ?? whyNotOnward(stage), actor_ids: [] };
}

function unsettledOf({ state }: Stage, [wait]: Awaited[]): Part[] {
  if (state.rolled) return ["This round's contests are rolled, and not yet settled."];
  if (!wait) return [];
  const { actor_id, to } = wait;
  return ["Waiting for ", actor_id === null ? "a manager" : { actor_id }, ` to ${to}.`];
}

export function turnStatusOf(stage: Stage): TurnStatus {
  const { round, current, actors } = stage.state;
  const holders = turnHolders(stage);
  const open = [...promptWaits(stage), ...noteWaits(stage)];
  const [first, rest] = [
    open.filter(({ interrupts }) => interrupts),
    open.filter(({ interrupts }) => !interrupts),
  ];
  return {
    round,
    current_actor_id: current.length === 1 ? (current[0] ?? null) : null,
    awaited: [...first, ...turnWaits(stage, holders), ...contestWaits(stage), ...rest],
    advance: advanceOf(stage, holders),
    unsettled: unsettledOf(stage, [...first, ...rest]),
    dying: actors.filter((actor) => hasAny(stage, actor, "dying")).map(({ id }) => id),
    victory: describeVictory(stage),
    winners: winnersOf(stage)?.map(({ id }) => id) ?? null,
  };
}
