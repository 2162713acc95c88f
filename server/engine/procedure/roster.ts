import { type Entrant, form, pick, withFields } from "../encounters/index.ts";
import { fold } from "../fold.ts";
import type { Game } from "../format/game.ts";
import { programOf } from "../program/index.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { mapEntries, type Values } from "../values.ts";
import { fitted } from "./compile/changes.ts";
import { bringFromSheet } from "./conditions.ts";
import { frameOf } from "./frame.ts";
import { formOf } from "./inputs.ts";
import { cancelPrompts } from "./prompts.ts";
import { seal, sealValue } from "./seal.ts";
import type { LiveStage, Stage } from "./stage.ts";
import type { Actor } from "./state.ts";
import { placeLatecomer, runMoment, sortActors } from "./turns.ts";

export function sidesOf({ encounters }: Game): Record<string, { label: string }> {
  return encounters?.contests?.sides ?? encounters?.sides ?? {};
}

const TYPED_SIDE: FormSchema = {
  type: "string",
  title: "Side",
  description: "Those on the same side are allies. Leave it empty to stand alone.",
  maxLength: 40,
};

export function joinFormOf(stage: Stage, forStaff: boolean): FormSchema {
  const { game, rules } = stage;
  const sides = Object.entries(sidesOf(game)).map(([id, { label }]) => ({ id, label }));
  const side = game.encounters?.typed_sides ? TYPED_SIDE : sides.length > 0 && pick("Side", sides);
  const asked = [...rules.fields.values()].filter(
    ({ source }) => source.asked && (forStaff || !source.staff),
  );
  return withFields(formOf(asked, frameOf(stage, undefined)), form({}, side ? { side } : {}));
}

function sideOf(
  { game, state }: Stage,
  { id, npc, author, input }: Entrant,
): Pick<Actor, "side" | "side_name"> {
  if (!game.encounters?.typed_sides) {
    const sides = Object.keys(sidesOf(game));
    return { side: sides.find((each) => each === input.side) ?? sides.at(npc ? -1 : 0) ?? null };
  }
  const text = String(input.side ?? "").trim();
  const ally = state.actors.find(
    ({ side_name }) => side_name && fold(side_name.text) === fold(text),
  );
  if (!text) return { side: null };
  return ally
    ? { side: ally.side, side_name: ally.side_name }
    : { side: id, side_name: { text, author } };
}

/** Gives the encounter's own fields their first values: an actor's, or without one those that are shared. */
function fillFields(live: LiveStage, actor: Actor | undefined, given: Values): void {
  const holder = actor ?? live.state;
  holder.fields = {};
  for (const field of live.rules.fields.values()) {
    const { id, type, source, initial } = field;
    if ((source.shared === true) !== (actor === undefined)) continue;
    const frame = frameOf(live, actor?.id);
    const asked = source.asked ? given[id] : undefined;
    const value = asked ?? initial?.run(frame);
    const author = asked === undefined ? frame.author : actor?.author;
    holder.fields[id] = sealValue(
      type,
      value === undefined ? value : fitted(field, frame, actor?.id, value),
      author ?? null,
    );
  }
}

/** A simulation enters the same fighters every time. */
const sealedSheets = new WeakMap<Entrant, Values>();

export function enlist(live: LiveStage, entrant: Entrant): Actor {
  const { id, npc, author, balances, input } = entrant;
  const sheet =
    sealedSheets.get(entrant) ?? seal(programOf(live.game).sheet.types, entrant.sheet, author);
  if (live.unwatched) sealedSheets.set(entrant, sheet);
  const { side, side_name } = sideOf(live, entrant);
  const actor: Actor = {
    id,
    npc,
    author,
    side,
    side_name,
    balances,
    sheet,
    joined: sheet,
    linked: [],
    fields: {},
    conditions: [],
    used: {},
    roll: null,
    intent: null,
    terms: {},
  };
  live.state.actors = [...live.state.actors, actor];
  fillFields(live, actor, input);
  bringFromSheet(live, actor);
  return actor;
}

/** Brings everyone into play at the start, or a latecomer after it. */
export function enterPlay(live: LiveStage, actors: Actor[]): void {
  const { state } = live;
  if (state.round === 0) fillFields(live, undefined, {});
  for (const actor of actors) runMoment(live, "joins", actor);
  sortActors(live);
  for (const actor of state.actors.filter((each) => actors.includes(each))) {
    runMoment(live, "appears", actor);
    if (state.round > 0) placeLatecomer(live, actor);
  }
}

/** Nothing names an actor once it has left. */
export function takeOut(live: LiveStage, leaving: Actor): void {
  const { state } = live;
  const isOther = (id: unknown): boolean => id !== leaving.id;
  const without = (fields: Values): Values =>
    mapEntries(fields, (value) => {
      if (Array.isArray(value)) return value.filter(isOther);
      return isOther(value) ? value : undefined;
    });
  cancelPrompts(live, state.prompts, [leaving.id]);
  state.actors = state.actors.filter(({ id }) => isOther(id));
  state.current = state.current.filter(isOther);
  state.fields = without(state.fields);
  for (const actor of state.actors) {
    actor.fields = without(actor.fields);
    actor.conditions = actor.conditions.map(({ source, fields, ...rest }) => ({
      ...rest,
      source: isOther(source) ? source : undefined,
      fields: without(fields),
    }));
    if (!state.rolled && !isOther(actor.intent?.target_id)) actor.intent = null;
  }
}
