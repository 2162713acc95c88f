import { formSchema } from "../display/form-schema.ts";
import { form, pick } from "../encounters/index.ts";
import { refuse } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { normalize } from "../fields/normalize.ts";
import { findFieldViolations } from "../fields/violations.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import type { Value } from "../values.ts";
import { listed } from "../values.ts";
import type { InputProgram, Pickable } from "./compile/fields.ts";
import { textOf } from "./conditions.ts";
import { type Frame, isKnown, type Kept, keep, orElse, trace } from "./frame.ts";
import { sealValue } from "./seal.ts";
import { type Given, refuseField } from "./stage.ts";

/** `hidden` is offered although the rules rule it out, since leaving it off would tell a secret. */
function standingOf(
  { picks }: InputProgram,
  frame: Frame,
  { value }: Pickable,
): "open" | "hidden" | "closed" {
  const offer = orElse<Kept>(() => trace({ run: () => picks?.offers(frame, value) }, frame), {
    value: false,
  });
  if (offer.value) return "open";
  return isKnown(frame.stage, offer) ? "closed" : "hidden";
}

/** With an id, only that one. */
export function offered(input: InputProgram, frame: Frame, id?: Value): Pickable[] {
  const all = orElse(() => input.picks?.all(frame) ?? [], []);
  return all.filter(
    (each) => (id === undefined || each.id === id) && standingOf(input, frame, each) !== "closed",
  );
}

export function isNeeded({ source, initial }: InputProgram): boolean {
  return !source.optional && !initial && source.type !== "flag";
}

const fixedSchemas = new WeakMap<InputProgram, FormSchema>();

/** A form's field, with all that is offered unless fewer `choices` are given. */
export function fieldSchema(input: InputProgram, frame: Frame, choices?: Pickable[]): FormSchema {
  if (choices || !input.isFixed) return schemaWith(input, frame, choices ?? offered(input, frame));
  const schema = fixedSchemas.get(input) ?? schemaWith(input, frame, offered(input, frame));
  fixedSchemas.set(input, schema);
  return schema;
}

/** A default that rests on a secret of someone else's is not filled in. */
function schemaWith(input: InputProgram, frame: Frame, choices: Pickable[]): FormSchema {
  const { id, source, field, picks, initial } = input;
  const { stage } = frame;
  const first = initial && orElse(() => trace(initial, frame), undefined);
  const value = first && isKnown(stage, first) ? first.value : undefined;
  const about = {
    title: labelOf(source, id),
    ...(source.description && { description: source.description }),
  };
  if (!picks) {
    const { properties } = formSchema(stage.game, { [id]: field }, { mode: "form" });
    // The log shows text as it was typed, with no formatting.
    const { contentMediaType: _markdown, ...plain } = properties?.[id] ?? {};
    return { ...plain, ...about, ...(value !== undefined && { default: value }) };
  }
  const labelled = choices.map((each) => ({
    id: each.id,
    label: textOf(
      stage,
      orElse(() => picks.label(frame, each.value), [each.id]),
    ),
  }));
  if (source.many) {
    const bounds = { minItems: isNeeded(input) ? 1 : 0, maxItems: source.max, uniqueItems: true };
    return { type: "array", items: pick(about.title, labelled), ...bounds, ...about };
  }
  const isOnly = choices.length === 1 && (!source.optional || source.type === "actor");
  const chosen = choices.find((each) => each.id === value) ?? (isOnly ? choices[0] : undefined);
  return { ...pick(about.title, labelled, chosen?.id), ...about };
}

export function formOf(
  inputs: InputProgram[],
  frame: Frame,
  schemaOf = (input: InputProgram): FormSchema => fieldSchema(input, frame),
): FormSchema {
  const asked = inputs.filter(({ when }) => orElse(() => !when || when.run(frame) === true, true));
  return {
    ...form({}, Object.fromEntries(asked.map((input) => [input.name, schemaOf(input)]))),
    required: asked.filter(isNeeded).map(({ name }) => name),
  };
}

function picked(input: InputProgram, frame: Frame, id: Value): Pickable {
  const [found] = offered(input, frame.stage.sees ? { ...frame, isForm: true } : frame, id);
  return found ?? refuseField(input.name, "That is not one of the choices.");
}

function readOne(input: InputProgram, frame: Frame, { input: sent, author }: Given): Kept {
  const { id, name, source, field, type, picks, initial } = input;
  if (sent[name] === undefined && initial) {
    const first = keep(initial, frame);
    if (picks && typeof first.value === "string") picked(input, frame, first.value);
    return first;
  }
  const label = labelOf(source, id);
  if (!picks) {
    const given = normalize(field, sent[name]);
    refuse(findFieldViolations(new Map(), field, given, { path: name, label }));
    return { value: sealValue(type, given, author) };
  }
  const ids = [...new Set(listed(sent[name]))];
  const most = source.many ? (source.max ?? Infinity) : 1;
  if (ids.length === 0 && isNeeded(input)) refuseField(name, `${label} needs a value.`);
  if (ids.length > most) refuseField(name, `${label} holds at most ${most}.`);
  const values = ids.map((each) => picked(input, frame, each).value);
  return { value: source.many ? values : values[0] };
}

/**
 * Holds what was sent to its inputs, and keeps each in the frame. It gives false
 * where a pick is ruled out by something that the sender cannot know.
 */
export function readInputs(inputs: InputProgram[], frame: Frame, given: Given): boolean {
  let isOpen = true;
  for (const input of inputs) {
    const kept = readOne(input, frame, given);
    const { picks, source } = input;
    const { visibility = "public" } = source;
    const own = visibility === "public" ? [] : [{ actor_id: frame.me ?? "", visibility }];
    frame.kept[input.key] =
      own.length > 0 ? { ...kept, secrets: [...own, ...(kept.secrets ?? [])] } : kept;
    if (!picks || !frame.stage.sees) continue;
    isOpen &&= listed(kept.value).every((value) => picks.offers(frame, value));
  }
  return isOpen;
}
