import Type from "typebox";
import type { Chance } from "../../engine/encounters/index.ts";
import { conflict, defineQuery, forbidden, line } from "../../runtime/index.ts";
import { underRules } from "../characters/index.ts";
import { requireActor, whyNot } from "./encounter.ts";
import { checkedInput } from "./forms.ts";
import { sightOf } from "./rights.ts";
import { encounters } from "./views/encounters.ts";
import { optionsFor } from "./views/view.ts";

export const oddsQuery = defineQuery({
  method: "POST",
  path: "/encounters/{id}/odds",
  summary:
    "The exact chances of an `act` with this body. Empty if it is blocked, or they rest on a secret",
  permission: "signed_in",
  input: Type.Object(
    { actor_id: line("Actor"), action: line("Action") },
    { additionalProperties: true },
  ),
  async run(context): Promise<Chance[]> {
    const { viewer } = context;
    const { actor_id, action, ...fields } = context.input;
    const encounter = await encounters.require(context, context.id);
    const inactive = whyNot(encounter, "active");
    if (inactive) throw conflict(inactive);
    const actor = requireActor(encounter, actor_id, "in");
    const option = optionsFor(encounter, actor, viewer).find((each) => each.action === action);
    if (!option) throw forbidden(`That is not something that you can do for ${actor.name}.`);
    // An open form asks again whenever the encounter moves on, even past its own action.
    if (option.blocked) return [];

    const { procedure, state, setting } = encounter;
    const input = checkedInput(option.form, fields);
    const command = { actor_id, action, input, author: viewer.id };
    const sees = sightOf(encounter, viewer);
    return underRules(() => procedure.odds?.(state, command, sees, setting) ?? []);
  },
});
