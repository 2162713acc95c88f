import Type from "typebox";
import type { Chance, Command } from "../../engine/encounters/index.ts";
import { VISIBILITIES } from "../../engine/rules/platform.ts";
import { conflict, defineQuery, forbidden, line, type Viewer } from "../../runtime/index.ts";
import { type OddsQuestion, oddsThread } from "../../workers/index.ts";
import { underRules } from "../games/index.ts";
import { type PlayableEncounter, requireActor, whyNot } from "./encounter.ts";
import { checkedInput } from "./forms.ts";
import { withRules } from "./load.ts";
import { sightOf } from "./rights.ts";
import { encounters } from "./views/encounters.ts";
import { optionFor } from "./views/view.ts";

function questionOf(encounter: PlayableEncounter, command: Command, viewer: Viewer): OddsQuestion {
  const { rules_hash, state, setting, roster } = encounter;
  const secrets = roster.flatMap(({ id }) =>
    VISIBILITIES.map((visibility) => ({ actor_id: id, visibility })),
  );
  return {
    rulesHash: rules_hash,
    game: setting.game,
    risk: setting.risk,
    names: Object.fromEntries(roster.map(({ id, name }) => [id, name])),
    state,
    command,
    known: secrets.filter(sightOf(encounter, viewer)),
  };
}

/** Answers a refusal from the thread as one from this thread would be. */
function refuse(error: unknown): never {
  return underRules(() => {
    throw error;
  });
}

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
    const found = await encounters.require(context, context.id);
    const inactive = whyNot(found, "active");
    if (inactive) throw conflict(inactive);
    const encounter = await withRules(context, found);
    const actor = requireActor(encounter, actor_id, "in");
    const option = optionFor(encounter, actor, viewer, action);
    if (!option) throw forbidden(`That is not something that you can do for ${actor.name}.`);
    // An open form asks again whenever the encounter moves on, even past its own action.
    if (option.blocked || !option.has_odds) return [];

    const command = {
      actor_id,
      action,
      input: checkedInput(option.form, fields),
      author: viewer.id,
    };
    const question = questionOf(encounter, command, viewer);
    return oddsThread
      .run("encounterOdds", question, { signal: context.request.signal })
      .catch(refuse);
  },
});
