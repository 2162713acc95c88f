import type {
  Awaited,
  Bar,
  Part,
  SecretBar,
  Standing,
  WholeActor,
  WholeBoard,
} from "../encounters/index.ts";
import { rowsOf } from "../fields/describe.ts";
import { holdsText } from "../fields/holds-text.ts";
import { labelOf } from "../fields/limits.ts";
import { programOf } from "../program.ts";
import { trackSizes } from "../sheet/standing.ts";
import { member } from "../values.ts";
import { isOverdue, tally, winnersOf } from "./conclusion.ts";
import { isUndecided, whyNotOnward } from "./contests.ts";
import { describeIntent } from "./intents.ts";
import { noteLabel, writerOf } from "./notes.ts";
import { type Condition, characterOf, conditionsOf, endingOf } from "./sheets.ts";
import type { Actor, Table } from "./state.ts";

function barsOf(table: Table, actor: Actor): SecretBar[] {
  const { game } = table;
  const character = characterOf(table, actor);
  const sizes = trackSizes(game, character);
  const listed = game.encounters?.bars;
  return game.sheet.flatMap((field): SecretBar[] => {
    const { id, visibility = "public" } = field;
    const max = sizes[id];
    if (field.type !== "track" || !max || (listed && !listed[id])) return [];
    const level = actor.npc && visibility === "public" ? "owner_and_staff" : visibility;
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
    return [{ bar, secret: { actor_id: actor.id, visibility: level }, showsWord: false }];
  });
}

/** A label that reads text from the sheet may quote the actor's owner. */
function conditionLabel({ game }: Table, { author }: Actor, { id, label }: Condition): Part {
  const rule = programOf(game).encounters.conditions.find((each) => each.id === id);
  const names = [...(rule?.label.reads ?? [])].flatMap((path) => path.split("."));
  const readsText = game.sheet.some((field) => names.includes(field.id) && holdsText(field));
  // A derived value with a visibility of its own does not say what it reads.
  return readsText || names.includes("derived") ? { text: label, author } : label;
}

function viewOf(table: Table, actor: Actor): WholeActor {
  const contests = table.game.encounters?.contests;
  const conditions = conditionsOf(table, actor);
  const out = conditions.find((condition) => condition.out);
  return {
    id: actor.id,
    side: contests?.sides[actor.side ?? ""]?.label ?? null,
    band: null,
    out: endingOf(table, actor) ?? (out ? conditionLabel(table, actor, out) : null),
    bars: barsOf(table, actor),
    conditions: conditions
      .filter((condition) => !condition.out)
      .map((condition) => ({
        id: condition.id,
        label: [conditionLabel(table, actor, condition)],
        detail: [condition.detail],
        tone: "bad",
      })),
    facts: contests ? [{ label: "Intent", text: describeIntent(table, contests, actor) }] : [],
  };
}

function contestNotes(table: Table): WholeBoard["notes"] {
  const { game, state } = table;
  const contests = game.encounters?.contests;
  if (!contests || state.round === 0) return [];
  const ways = Object.values(contests.conclusions ?? {}).map(({ label }) => label);
  const prompt = `${state.round - 1} rounds are over. Staff can conclude: ${ways.join("; ")}.`;
  return [
    { id: "tally", label: "Contests won", text: [tally(table, contests)] },
    isOverdue(table) && { id: "overdue", label: "Time to conclude?", text: [prompt] },
    state.conclusion && { id: "conclusion", label: "Outcome", text: [state.conclusion.text] },
  ].flatMap((note) => note || []);
}

export function board(table: Table): WholeBoard {
  const notes = table.state.notes.map((note) => ({
    id: note.id,
    label: noteLabel(table.game, note),
    text: [note.text ?? "Not yet named"],
  }));
  return {
    actors: table.state.actors.map((actor) => viewOf(table, actor)),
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
