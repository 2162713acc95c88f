import Type from "typebox";
import type { Fate } from "../../engine/encounters/index.ts";
import { choice, type FieldErrors, refuseErrors } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { type ChangeDraft, loadCharacter, postChanges, todayIn } from "../characters/index.ts";
import { type Actor, standingOf } from "./encounter.ts";
import type { Referee } from "./referee.ts";

export const Fates = Type.Optional(
  Type.Unsafe<Record<string, Fate>>({
    type: "object",
    title: "Fates",
    description: "For each actor who is dying, by its id.",
    additionalProperties: choice("Fate", { stable: "Stable", dead: "Dead" }),
  }),
);

/** Each of these actors who is dying needs a ruling, and nobody else may be given one. */
export function settleFates(
  referee: Referee,
  actors: Actor[],
  fates: Record<string, Fate> = {},
): void {
  const { procedure, setting } = referee.encounter;
  const dying = standingOf(referee.encounter).dying.filter((id) =>
    actors.some((actor) => actor.id === id),
  );
  const errors: FieldErrors = {};
  for (const id of new Set([...dying, ...Object.keys(fates)])) {
    const path = `fates.${id}`;
    if (!dying.includes(id))
      errors[path] = "Only an actor who is dying, and is leaving, is given a fate.";
    else if (!fates[id]) errors[path] = `${setting.nameOf(id)} is dying. Rule on their fate.`;
    else if (fates[id] === "dead" && !setting.risk.death)
      errors[path] = `Nobody dies at ${setting.risk.label} risk.`;
  }
  refuseErrors(errors);
  for (const [id, fate] of Object.entries(fates)) {
    referee.decide((state, play) => procedure.settle(state, id, fate, play));
  }
}

/** Carries what happened to the sheets. The caller then ends these actors' part, so it runs once. */
export async function writeBack(referee: Referee, actors: Actor[]): Promise<void> {
  const { context, encounter } = referee;
  const { procedure, state, setting } = encounter;
  const today = todayIn(setting.game, context.now);
  const drafts = new Map<Actor, ChangeDraft>();
  for (const actor of actors) {
    if (!actor.character_id || !(setting.risk.injuries || actor.consents)) continue;
    const character = await loadCharacter(context, actor.character_id);
    const { edits, dead } = procedure.writeBack(
      state,
      actor.id,
      { character, today, newId },
      setting,
    );
    if (edits.length === 0 && !dead) continue;
    drafts.set(actor, {
      characterId: character.id,
      kind: "fight",
      summary: dead ? "Died in an encounter" : "Came out of an encounter",
      source: { resource: "encounters", id: encounter.id },
      edits,
      status: dead ? "dead" : undefined,
    });
  }
  await referee.updateActors(actors, { engaged: 0 });
  await referee.updateActors([...drafts.keys()], { written_back: 1 });
  await postChanges(context, [...drafts.values()]);
}
