import { rowsOf } from "../display/describe.ts";
import type {
  Bar,
  Part,
  SecretBar,
  WholeActor,
  WholeBoard,
  WholeMark,
} from "../encounters/index.ts";
import { labelOf } from "../fields/limits.ts";
import { print } from "../formula/print.ts";
import { trackSizes } from "../sheet/standing.ts";
import { member } from "../values.ts";
import type { ConditionProgram } from "./compile/conditions.ts";
import { partsOf } from "./compile/sentence.ts";
import { frameFor, has, isOut, labelFor, outLabel, programFor } from "./conditions.ts";
import { contestNotes } from "./contests/conclusion.ts";
import { describeIntent } from "./contests/intents.ts";
import { asOneSecret, frameOf, opened, orElse, trace } from "./frame.ts";
import { noteLabel } from "./notes.ts";
import { askOf } from "./prompts.ts";
import { sidesOf } from "./roster.ts";
import { characterOf } from "./sheets.ts";
import type { Stage } from "./stage.ts";
import type { Actor, AppliedCondition } from "./state.ts";
import { budgetLeft, hasTurn } from "./turns.ts";

function sheetBars(stage: Stage, actor: Actor): SecretBar[] {
  const { game } = stage;
  const listed = game.encounters?.bars;
  const tracks = game.sheet.filter(({ id, type }) => type === "track" && (!listed || listed[id]));
  if (tracks.length === 0) return [];
  const character = characterOf(stage, actor);
  const sizes = trackSizes(game, character);
  return tracks.flatMap((field): SecretBar[] => {
    const { id, visibility = "public" } = field;
    const max = sizes[id];
    if (field.type !== "track" || !max) return [];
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

function gaugeBars(stage: Stage, { id: actorId }: Actor): SecretBar[] {
  const frame = frameOf(stage, actorId);
  return stage.rules.gauges.flatMap(({ value, max, word, ...about }) =>
    orElse((): SecretBar[] => {
      const [now, most] = [trace(value, frame), trace(max, frame)];
      if (!most.value) return [];
      const said = (word && print(word.type, word.run(frame))) || null;
      const bar = { ...about, value: Number(now.value), max: Number(most.value), word: said };
      const secret = asOneSecret([now, most].flatMap(({ secrets = [] }) => secrets));
      return [{ bar, secret, showsWord: said !== null }];
    }, []),
  );
}

function markOf(
  stage: Stage,
  actor: Actor,
  program: ConditionProgram,
  applied?: AppliedCondition,
): WholeMark {
  const { note, tone } = program.look();
  const frame = frameFor(stage, actor, applied);
  const left = /^(turn|round)_ends/.test(program.counts) && applied?.turns_left;
  const unit = program.counts === "round_ends" ? "round" : "turn";
  const notes = [
    orElse(() => note(frame), []),
    left ? [`${left} ${unit}${left === 1 ? "" : "s"} left`] : [],
  ]
    .filter((parts) => parts.length > 0)
    .flatMap((parts, index) => [index === 0 ? " (" : ", ", ...parts]);
  const { description = "" } = program.source;
  const when = applied?.round ? `in round ${applied.round}` : "at the start";
  return {
    id: applied?.id ?? program.id,
    label: [
      ...labelFor(stage, actor, program, applied),
      ...notes,
      ...(notes.length > 0 ? [")"] : []),
    ],
    tone: orElse(() => tone.run(frame), "bad") as WholeMark["tone"],
    detail: applied
      ? [`${description} From `.trimStart(), ...applied.cause, `, ${when}.`]
      : [description],
  };
}

function marksOf(stage: Stage, actor: Actor): WholeMark[] {
  const following = [...stage.rules.conditions.values()].filter(
    (each) =>
      each.when &&
      !stage.rules.disabling.includes(each) &&
      each.source.shown !== false &&
      has(stage, actor, each),
  );
  const applied = actor.conditions.filter((each) => programFor(stage, each).source.shown !== false);
  return [
    ...applied.map((each) => markOf(stage, actor, programFor(stage, each), each)),
    ...following.map((program) => markOf(stage, actor, program)),
  ];
}

function unusedBudgets(stage: Stage, actor: Actor): Part[] {
  if (stage.state.round === 0 || isOut(stage, actor)) return [];
  const listed = (onlyAnyTime: boolean): string =>
    [...stage.rules.budgets.values()]
      .filter(({ anyTime }) => anyTime || !onlyAnyTime)
      .map((budget) => ({ ...budget, left: budgetLeft(stage, actor, budget) }))
      .flatMap(({ label, left }) => (left > 0 ? `${label}${left > 1 ? ` ×${left}` : ""}` : []))
      .join(", ");
  if (!hasTurn(stage, actor)) return [listed(true)];
  // Which action went on a hidden ability is part of what it costs.
  const secret = { actor_id: actor.id, visibility: "owner_and_staff" } as const;
  return [{ secret, parts: [listed(false)], otherwise: listed(true) }];
}

function viewOf(stage: Stage, actor: Actor): WholeActor {
  const { game, rules } = stage;
  const contests = game.encounters?.contests;
  const frame = frameOf(stage, actor.id);
  return {
    id: actor.id,
    side: actor.side_name ?? sidesOf(game)[actor.side ?? ""]?.label ?? null,
    band: rules.positions ? String(actor.fields[rules.positions.field]) : null,
    out: outLabel(stage, actor),
    bars: [...sheetBars(stage, actor), ...gaugeBars(stage, actor)],
    conditions: marksOf(stage, actor),
    facts: [
      ...(contests ? [{ label: "Intent", text: describeIntent(stage, contests, actor) }] : []),
      ...(rules.budgets.size > 0
        ? [{ label: "Actions left", text: unusedBudgets(stage, actor) }]
        : []),
      ...rules.facts.map(({ label, text }) => ({ label, text: orElse(() => text(frame), []) })),
    ],
  };
}

function sharedFields(stage: Stage): WholeBoard["notes"] {
  const frame = frameOf(stage, undefined);
  return [...stage.rules.fields.values()].flatMap(({ id, type, source, size }) => {
    const stored = stage.state.fields[id];
    if (!source.label || stored === undefined) return [];
    const value = partsOf(type, opened(frame, type, stored), frame.author);
    const parts = size ? [...value, ` of ${orElse(() => size.run(frame), "?")}`] : value;
    const secret = { actor_id: "", visibility: source.visibility ?? "public" };
    return { id, label: source.label, text: [{ secret, parts, otherwise: "" }] };
  });
}

export function boardOf(stage: Stage): WholeBoard {
  const { game, rules, state } = stage;
  const notes = state.notes.map((note) => ({
    id: note.id,
    label: noteLabel(game, note),
    text: [note.text ?? "Not yet named"],
  }));
  const rulings = state.prompts
    .filter((prompt) => !askOf(stage, prompt).holds)
    .map((prompt) => ({
      id: prompt.id,
      label: `Awaiting a ${askOf(stage, prompt).what}`,
      text: prompt.about,
    }));
  return {
    actors: state.actors.map((actor) => viewOf(stage, actor)),
    bands: (rules.positions?.table.rows ?? []).map(({ id, label, description = null }) => ({
      id,
      label,
      description,
    })),
    notes: [...contestNotes(stage), ...sharedFields(stage), ...rulings, ...notes],
  };
}
