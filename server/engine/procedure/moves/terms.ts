import { describeValue } from "../../display/describe.ts";
import { formSchema } from "../../display/form-schema.ts";
import { form, type Part, withFields } from "../../encounters/index.ts";
import { labelOf } from "../../fields/limits.ts";
import { deepVisibility } from "../../fields/visibility.ts";
import { mapEntries } from "../../values.ts";
import { narrowed } from "../contests/reserved.ts";
import { actorOf, named, type Playable, type Stage, say } from "../stage.ts";
import { actorField } from "./make.ts";

/** A player is never asked for a staff input, so a manager gives it beforehand. */
export function termsTool(stage: Stage): Playable[] {
  const { game, state } = stage;
  const contests = game.encounters?.contests;
  const reserved = contests?.reserved ?? {};
  const moves = [
    ...stage.rules.moves.filter(({ by }) => by !== "staff"),
    ...game.moves.filter(({ id }) => id === contests?.move || id === contests?.defeat),
  ];
  const fields = Object.fromEntries(
    moves
      .flatMap(({ input = {} }) => Object.entries(input))
      .filter(([name, { staff }]) => staff || reserved[name])
      .filter(([, { type }]) => ["number", "flag", "choice"].includes(type)),
  );
  if (Object.keys(fields).length === 0) return [];
  const tool: Playable = {
    action: "set_terms",
    show() {
      const characters = state.actors.filter(({ npc }) => !npc);
      const target = form({ target_id: actorField(stage, "For", characters) });
      const own = formSchema(game, fields, { mode: "form" });
      const properties = mapEntries(own.properties, (field, name) => {
        const ids = reserved[name];
        const description = "Lets the character declare this for one round.";
        return ids ? { ...narrowed(field, (id) => ids.includes(id)), description } : field;
      });
      const required = (own.required ?? []).filter((name) => !reserved[name]);
      return {
        label: "Adjust a character's next roll",
        form: withFields({ ...own, properties, required }, target),
      };
    },
    run(live, { input }) {
      const actor = actorOf(live, input.target_id);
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
      say(live, "ruling", named(actor), "'s next roll. ", ...said, ".");
    },
  };
  return [tool];
}
