import Type from "typebox";
import { type Fate, survivableEdits, type WriteBack } from "../../engine/encounters/index.ts";
import type { SheetEdit } from "../../engine/index.ts";
import * as procedure from "../../engine/procedure/index.ts";
import { choice, type FieldErrors, refuseErrors } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import {
  type ChangeDraft,
  type Character,
  loadCharacter,
  postChanges,
} from "../characters/index.ts";
import { gameOf, todayIn } from "../games/index.ts";
import { type ActorRow, standingOf } from "./encounter.ts";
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
function settleFates(referee: Referee, actors: ActorRow[], fates: Record<string, Fate> = {}): void {
  const { setting } = referee.encounter;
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
    referee.play((state, play) => procedure.ruleOnFate(state, id, fate, play));
  }
}

/** What is rolled for these actors counts, and each who is dying is given a fate. */
export function windUp(referee: Referee, actors: ActorRow[], fates?: Record<string, Fate>): void {
  const ids = actors.map(({ id }) => id);
  referee.play((state, play) => procedure.windUp(state, ids, play));
  settleFates(referee, actors, fates);
}

function summaryOf({ dead, unpaid }: WriteBack, actorId: string, winners: string[] | null): string {
  if (dead) return "Died in an encounter";
  const outcome = winners?.includes(actorId) ? "Won" : "Lost";
  const summary = `${winners?.length ? outcome : "Came out of"} an encounter`;
  return unpaid ? `${summary}, without what the sheet could no longer pay for` : summary;
}

function resultOf(referee: Referee, actor: ActorRow, character: Character): WriteBack {
  const { context, encounter } = referee;
  const { state, setting } = encounter;
  const departure = { character, today: todayIn(setting.game, context.now), newId };
  if (setting.risk.death) return procedure.writeBack(state, actor.id, departure, setting);

  // The endings that count are the live ones, since the sheet is held to those.
  const liveGame = gameOf(context.rules, character.game);
  let isSpared = false;
  const survivable = (edits: SheetEdit[]): SheetEdit[] => {
    const kept = survivableEdits(liveGame, character, edits);
    isSpared ||= kept !== edits;
    return kept;
  };
  const result = procedure.writeBack(state, actor.id, { ...departure, survivable }, setting);
  const edits = survivable(result.edits);
  if (isSpared) {
    const why = ` barely survives, since nobody dies at ${setting.risk.label} risk.`;
    referee.note("status", [{ actor_id: actor.id }, why]);
  }
  return { ...result, edits };
}

/**
 * Carries what happened to the sheets, and puts the encounter on each timeline. The caller then ends
 * these actors' part, so it runs once.
 */
export async function writeBack(referee: Referee, actors: ActorRow[]): Promise<void> {
  const { context, encounter } = referee;
  const { victory, winners } = standingOf(encounter);
  const drafts: ChangeDraft[] = [];
  const changed: ActorRow[] = [];
  for (const actor of actors) {
    if (!actor.character_id) continue;
    const result =
      encounter.setting.risk.injuries || actor.consents
        ? resultOf(referee, actor, await loadCharacter(context, actor.character_id))
        : { edits: [], dead: false };
    if (result.edits.length > 0 || result.dead) changed.push(actor);
    drafts.push({
      characterId: actor.character_id,
      kind: "fight",
      summary: summaryOf(result, actor.id, victory && winners),
      source: { resource: "encounters", id: encounter.id },
      edits: result.edits,
      status: result.dead ? "dead" : undefined,
    });
  }
  await referee.updateActors(actors, { engaged: 0 });
  await referee.updateActors(changed, { written_back: 1 });
  await postChanges(context, drafts);
}
