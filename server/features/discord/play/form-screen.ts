import { ButtonStyle } from "discord-api-types/v10";
import { bold, literal } from "../../../discord-text.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import type { Context } from "../../../runtime/index.ts";
import type { Answer } from "../commands/command.ts";
import {
  type Button,
  button,
  MAX_MENU_OPTIONS,
  type Menu,
  type Modal,
  menu,
  menuOption,
  modal,
  pageOf,
} from "../components.ts";
import { clip } from "../message.ts";
import { customId, tagOf } from "./custom-id.ts";
import { type Choice, type Field, fieldsOf, isNumber, listOf, menusOf } from "./fields.ts";
import type { Form } from "./forms.ts";

const MAX_NAME = 40;
const MAX_VALUE = 200;
const MAX_HELP = 150;

/** Where a control is: in which form, and on which of its pages. */
interface Place {
  context: Context;
  form: Form;
  page: number;
}

function editId({ context, form, page }: Place, field: Field, argument: number): string {
  return customId(context, "edit", form.id, page, tagOf(field.path), argument);
}

function valueText(field: Field): string {
  const values = listOf(field.value);
  if (field.kind === "flag") return field.value === true ? "Yes" : "No";
  if (field.kind === "list") return values.length > 0 ? `${values.length} in the list` : "";
  if (field.kind !== "choice") return values.join("");
  if (field.choices.length === 0) return "Nothing to choose from";
  const chosen = field.choices.filter(({ value }) => values.includes(value));
  return chosen.map(({ label }) => label).join(", ");
}

function fieldLine(field: Field): string {
  const value = literal(clip(valueText(field), MAX_VALUE)) || (field.required ? "*needed*" : "–");
  return `${bold(clip(field.label, MAX_VALUE))}: ${value}`;
}

/** A closed menu shows only its chosen option, so each option names its field. */
function menus(place: Place, field: Field, choices: Choice[]): Menu[] {
  const name = clip(field.label, MAX_NAME);
  const chosen = listOf(field.value);
  const { type, maxItems = MAX_MENU_OPTIONS } = field.schema;
  return menusOf(choices).map((own, part, parts) => {
    const [first, last] = [own[0], own.at(-1)].map((each) => clip(each?.label ?? "", MAX_NAME));
    const options = own.map(({ value, label }, position) =>
      menuOption(String(position), `${name}: ${label}`, chosen.includes(value)),
    );
    const placeholder = parts.length > 1 ? `${name} (${first} to ${last})` : field.label;
    return menu(editId(place, field, part), placeholder, options, type === "array" ? maxItems : 1);
  });
}

function controlsOf(place: Place, field: Field): (Button | Menu)[] {
  const name = clip(field.label, MAX_NAME);
  const label = `${name}: ${valueText(field) || "…"}`;
  switch (field.kind) {
    case "choice":
      return menus(place, field, field.choices);
    case "flag":
      return [button(editId(place, field, field.value === true ? 0 : 1), label)];
    case "typed": {
      const { context, form, page } = place;
      return [button(customId(context, "ask", form.id, page, tagOf(field.path)), label)];
    }
    case "list": {
      const { length } = listOf(field.value);
      const add = button(editId(place, field, length + 1), `Add to ${name}`);
      const remove = button(editId(place, field, length - 1), `Remove ${name} ${length}`);
      const hasRoom = length < (field.schema.maxItems ?? Infinity);
      return [...(hasRoom ? [add] : []), ...(length > 0 ? [remove] : [])];
    }
  }
}

/** A task's form, as a private message. `notes` are what the last click has to say. */
export function formScreen(context: Context, form: Form, page = 0, notes: string[] = []): Answer {
  const { task, resource, recordId } = form.offer;
  const fields = fieldsOf(task.form, form.values);
  const help = fields
    .filter(({ schema }) => schema.description)
    .map(({ label, schema }) => `-# ${literal(clip(`${label}: ${schema.description}`, MAX_HELP))}`);
  const isDangerous = task.tone === "danger";
  const style = isDangerous ? ButtonStyle.Danger : ButtonStyle.Success;
  const send = button(customId(context, "send", form.id, tagOf(form.values)), task.label, style);
  const back = button(customId(context, "open", resource, recordId), "Back");
  const controls = fields.flatMap((field) => controlsOf({ context, form, page }, field));
  return {
    lines: [
      ...notes,
      `### ${literal(clip(task.label, MAX_VALUE))}`,
      ...task.lines,
      ...fields.map(fieldLine),
      ...help,
    ],
    rows: pageOf(controls, {
      page,
      turnTo: (other) => customId(context, "turn", form.id, other),
      // A double tap must not open a dangerous form and send it too, so "Back" takes the first place.
      always: isDangerous ? [back, send] : [send, back],
    }),
  };
}

function boundsOf({ minimum, maximum }: FormSchema): string {
  const least = minimum === undefined ? "" : ` from ${minimum}`;
  return `A number${least}${maximum === undefined ? "" : ` up to ${maximum}`}.`;
}

/** The pop-up in which a text or a number is typed. */
export function fieldModal(context: Context, form: Form, page: number, field: Field): Modal {
  const { schema, label } = field;
  return modal(editId({ context, form, page }, field, 0), {
    title: form.offer.task.label,
    label,
    help: [isNumber(schema) && boundsOf(schema), schema.description].filter(Boolean).join(" "),
    text: valueText(field),
    isLong: schema["x-widget"] === "paragraph",
    maxLength: schema.maxLength,
  });
}
