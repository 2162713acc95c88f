import { form, pick, pickOne, risksOf } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Encounter } from "../../server/features/encounters/api.ts";
import { inputForm } from "../actions/index.ts";

export const REASON = inputForm<"encounters", "act" | "add_npcs" | "place" | "remove_actor">({
  reason: {
    type: "string",
    title: "Reason",
    description: "For the audit log.",
    minLength: 1,
    maxLength: 2000,
    "x-widget": "paragraph",
  },
});

export const CONSENT: FormSchema = {
  type: "boolean",
  title: "Let injuries last",
  description: "Otherwise nothing that happens here reaches the sheet.",
};

/** One form with the fields of all of these, in order. */
export function merged(...forms: (FormSchema | false | null | undefined)[]): FormSchema {
  const parts = forms.flatMap((part) => part || []);
  return {
    type: "object",
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: parts.flatMap(({ required = [] }) => required),
  };
}

/** The same fields, starting empty. */
export function withoutDefaults(schema: FormSchema | null): FormSchema {
  const fields = Object.entries(schema?.properties ?? {});
  return form(
    {},
    Object.fromEntries(fields.map(([name, { default: _initial, ...field }]) => [name, field])),
  );
}

/** `event` is the one that the encounter is opened from. */
export function riskForm(
  game: Game,
  isStaff: boolean,
  event?: { risk: string | null },
): FormSchema {
  const all = risksOf(game);
  const isAnnounced = (id: string): boolean =>
    event !== undefined && (event.risk === id || all.length === 1);
  const risks = all
    .filter((risk) => !risk.retired && (isStaff || !risk.staff_only))
    .filter((risk) => !risk.needs_event || isAnnounced(risk.id));
  const risk = pickOne("Risk", risks);
  const withheld = all.filter((each) => each.needs_event && !each.retired && !risks.includes(each));
  if (isStaff && withheld.length > 0) {
    const labels = withheld.map(({ label }) => label).join(" or ");
    risk.description = `For ${labels}, announce an event at that risk and open the encounter from it.`;
  }
  return inputForm<"encounters", "create" | "set_risk">({
    risk: risks.length > 1 ? risk : { ...risk, "x-widget": "hidden" },
  });
}

/** A ruling on each of these actors who is dying. */
export function fatesForm(
  { actors, dying, may_die }: Encounter,
  leaving: string[],
): FormSchema | false {
  const choices = [
    { id: "stable", label: "Is stable" },
    ...(may_die ? [{ id: "dead", label: "Dies" }] : []),
  ];
  const fates = actors
    .filter(({ id }) => dying.includes(id) && leaving.includes(id))
    .map(({ id, name }) => [id, pick(name, choices)]);
  return (
    fates.length > 0 &&
    inputForm<"encounters", "end" | "remove_actor">({
      fates: { ...form(Object.fromEntries(fates)), title: "The dying" },
    })
  );
}

/** A form of joining, which offers the sides that have been typed so far. */
export function withSides(schema: FormSchema | null, { actors }: Encounter): FormSchema | null {
  const side = schema?.properties?.side;
  if (!side || side.enum) return schema;
  const sides = [...new Set(actors.flatMap((actor) => actor.side ?? []))];
  return {
    ...schema,
    properties: { ...schema.properties, side: { ...side, "x-suggestions": sides } },
  };
}
