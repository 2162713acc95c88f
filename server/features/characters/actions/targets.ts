import Type from "typebox";
import type { Declaration } from "../../../engine/index.ts";
import {
  conflict,
  invalid,
  refuseErrors,
  schemaErrors,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import { type Character, whyInactive } from "../character.ts";
import { whyEngaged } from "../move-rights.ts";
import { characterResource } from "../views/characters.ts";
import { findOperation } from "./operation-input.ts";

export type Targets = NonNullable<Declaration<"moves">["targets"]>;

/** The characters that a move is aimed at, or a refusal that needs no dice. */
export async function readTargets(
  context: WriteContext,
  mover: Character,
  { label, most = 1, move: id }: Targets,
  given: unknown,
): Promise<Character[]> {
  const ids = Type.Array(Type.String({ maxLength: 100 }), {
    title: label,
    minItems: 1,
    maxItems: most,
    uniqueItems: true,
  });
  refuseErrors(schemaErrors(Type.Object({ target_ids: ids }), { target_ids: given }));
  const game = gameOf(context.rules, mover.game);
  const targets = await characterResource.find(context, given as string[]);
  if (targets.filter((target) => target.game === game.id).length < (given as string[]).length) {
    throw invalid({ target_ids: `${game.label} has no such character.` });
  }
  for (const target of targets) {
    const blocked = whyInactive(target) ?? whyEngaged(findOperation(game, "moves", id), target);
    if (blocked) throw conflict(blocked);
  }
  return targets;
}
