import { form, type Part } from "../encounters/index.ts";
import { describeValue } from "../fields/describe.ts";
import { formSchema } from "../fields/form-schema.ts";
import { labelOf } from "../fields/limits.ts";
import { deepVisibility } from "../fields/visibility.ts";
import { programOf } from "../program.ts";
import { mapEntries } from "../values.ts";
import { actorField, withFields } from "./moves.ts";
import { narrowed } from "./reserved.ts";
import { actorOf, type Deed, named, say, type Table } from "./state.ts";

/** A player is never asked for a staff input, so a manager gives it beforehand. */
export function termsTool(table: Table): Deed[] {
  const { game, state } = table;
  const contests = game.encounters?.contests;
  const reserved = contests?.reserved ?? {};
  const moves = [
    ...programOf(game).encounters.moves.filter(({ by }) => by !== "staff"),
    ...game.moves.filter(({ id }) => id === contests?.move || id === contests?.defeat),
  ];
  const fields = Object.fromEntries(
    moves
      .flatMap(({ input = {} }) => Object.entries(input))
      .filter(([name, { staff }]) => staff || reserved[name])
      .filter(([, { type }]) => ["number", "flag", "choice"].includes(type)),
  );
  if (Object.keys(fields).length === 0) return [];
  const characters = state.actors.filter(({ npc }) => !npc);
  const target = form({ target_id: actorField(table, "For", characters) });
  const own = formSchema(game, fields, { mode: "form" });
  const properties = mapEntries(own.properties, (field, name) => {
    const ids = reserved[name];
    const description = "Lets the character declare this for one round.";
    return ids ? { ...narrowed(field, (id) => ids.includes(id)), description } : field;
  });
  const required = (own.required ?? []).filter((name) => !reserved[name]);
  const tool: Deed = {
    action: "set_terms",
    label: "Adjust a character's next roll",
    form: withFields({ ...own, properties, required }, target),
    run(session, { input }) {
      const actor = actorOf(session, input.target_id);
      const set = Object.entries(fields).filter(
        ([name, field]) => input[name] !== undefined && input[name] !== field.default,
      );
      actor.terms = Object.fromEntries(set.map(([name]) => [name, input[name]]));
      const terms = set.flatMap(([name, field], index): Part[] => {
        const secret = { actor_id: actor.id, visibility: deepVisibility(field) };
        const value = {
          secret,
          parts: [describeValue(game, field, input[name])],
          otherwise: "hidden",
        };
        return [`${index > 0 ? ", " : ""}${labelOf(field, name)}: `, value];
      });
      const said = terms.length > 0 ? terms : ["As usual"];
      say(session, "ruling", named(actor), "'s next roll. ", ...said, ".");
    },
  };
  return [tool];
}
