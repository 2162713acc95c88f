import type { ActorView, Awaited, Bar, Board, Part, Sight, Standing } from "../encounters/index.ts";
import { readText } from "../encounters/log.ts";
import { rowsOf } from "../fields/describe.ts";
import { labelOf } from "../fields/limits.ts";
import { trackSizes } from "../sheet/standing.ts";
import { member } from "../values.ts";
import { isOverdue, tally, winnersOf } from "./conclusion.ts";
import { isUndecided, whyNotOnward } from "./contests.ts";
import { describeIntent } from "./intents.ts";
import { noteLabel, writerOf } from "./notes.ts";
import { characterOf, conditionsOf, whyOut } from "./sheets.ts";
import type { Actor, Table } from "./state.ts";

function barsOf(table: Table, actor: Actor, sees: Sight): Bar[] {
  const { game } = table;
  const character = characterOf(table, actor);
  const sizes = trackSizes(game, character);
  const listed = game.encounters?.bars;
  return game.sheet.flatMap((field): Bar[] => {
    const { id, visibility = "public" } = field;
    const max = sizes[id];
    if (field.type !== "track" || !max || (listed && !listed[id])) return [];
    const level = actor.npc && visibility === "public" ? "owner_and_staff" : visibility;
    if (!sees({ actor_id: actor.id, visibility: level })) return [];
    const marks = rowsOf(game, field.marks ?? "")
      .map((row) => ({ ...row, count: Number(member(character.sheet[id], row.id) ?? 0) }))
      .filter(({ count }) => count > 0);
    const marked = marks.reduce((sum, { count }) => sum + count, 0);
    const kind = listed?.[id] ?? "resource";
    const boxes = kind === "harm" ? marked : max - marked;
    const bar: Bar = {
      id,
      label: labelOf(field, id),
      kind,
      value: field.marks ? boxes : Number(character.sheet[id] ?? 0),
      max,
      word: marks.map(({ count, label }) => `${count} ${label}`).join(", ") || null,
    };
    return [bar];
  });
}

function viewOf(table: Table, actor: Actor, sees: Sight): ActorView {
  const contests = table.game.encounters?.contests;
  const intent = contests && readText(describeIntent(table, contests, actor), { ...table, sees });
  return {
    id: actor.id,
    side: contests?.sides[actor.side ?? ""]?.label ?? null,
    band: null,
    out: whyOut(table, actor),
    bars: barsOf(table, actor, sees),
    conditions: conditionsOf(table, actor)
      .filter(({ out }) => !out)
      .map(({ id, label, detail }) => ({ id, label, detail, tone: "bad" })),
    facts: intent ? [{ label: "Intent", text: intent }] : [],
  };
}

function contestNotes(table: Table): Board["notes"] {
  const { game, state } = table;
  const contests = game.encounters?.contests;
  if (!contests || state.round === 0) return [];
  const ways = Object.values(contests.conclusions ?? {}).map(({ label }) => label);
  const prompt = `${state.round - 1} rounds are over. Staff can conclude: ${ways.join("; ")}.`;
  return [
    { id: "tally", label: "Contests won", text: tally(table, contests) },
    isOverdue(table) && { id: "overdue", label: "Time to conclude?", text: prompt },
    state.conclusion && { id: "conclusion", label: "Outcome", text: state.conclusion.text },
  ].flatMap((note) => note || []);
}

export function board(table: Table, sees: Sight): Board {
  const notes = table.state.notes.map((note) => ({
    id: note.id,
    label: noteLabel(table.game, note),
    text: note.text?.text ?? "Not yet named",
  }));
  return {
    actors: table.state.actors.map((actor) => viewOf(table, actor, sees)),
    bands: [],
    notes: [...contestNotes(table), ...notes],
  };
}

function dueNotes(table: Table): Awaited[] {
  return table.state.notes
    .filter(({ text }) => !text)
    .map((note) => ({
      key: `note ${note.id}`,
      actor_id: writerOf(table, note),
      what: `naming of the ${noteLabel(table.game, note)}`,
    }));
}

function unsettled({ game, state }: Table): Part[] {
  if (state.rolled) return ["This round's contests are rolled, and not yet settled."];
  const due = state.notes.find(({ text }) => !text);
  return due ? [`The ${noteLabel(game, due)} has yet to be named.`] : [];
}

export function standing(table: Table): Standing {
  const { round, rolled, conclusion } = table.state;
  const free = {
    round,
    current_actor_id: null,
    awaited: dueNotes(table),
    dying: [],
    unsettled: unsettled(table),
  };
  if (!table.game.encounters?.contests) return { ...free, advance: null, winners: null };

  const what = rolled ? "choice to keep or re-roll" : "intent";
  const rerolls = table.game.follow_ups.filter(({ reroll }) => reroll).map(({ id }) => id);
  const answers = rolled ? ["keep_roll", ...rerolls] : ["declare"];
  const undecided = table.state.actors.filter((actor) => isUndecided(table, actor));
  const waits = undecided.map(({ id }) => ({
    key: `${what} ${round} ${id}`,
    actor_id: id,
    what,
    answers,
  }));
  const ruling = conclusion ? "word to end it" : isOverdue(table) && "conclusion";
  const rulings = ruling ? [{ key: ruling, actor_id: null, what: ruling }] : [];
  const label = rolled ? "Settle the contests" : "Roll the contests";
  return {
    ...free,
    awaited: [...waits, ...rulings, ...free.awaited],
    advance: conclusion ? null : { label, blocked: whyNotOnward(table), actor_ids: [] },
    winners: winnersOf(table),
  };
}
