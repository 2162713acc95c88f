import type { CharacterState, Game } from "../../../server/engine/index.ts";
import { creationRules, type FormRules, operationRules } from "../../rule-form/index.ts";
import { fieldsOf, type KindName, makesCharacter } from "../kinds.ts";

/** The form of a kind, unless the rules have dropped it or it lacks its character. */
export function rulesOf(
  game: Game,
  name: KindName,
  character: CharacterState | undefined,
): FormRules | undefined {
  const fields = fieldsOf(game, name);
  if (!fields || name.source === "respec") return undefined;
  if (makesCharacter(name)) return creationRules(game, fields);
  return character && operationRules(game, { kind: name.source, id: name.kind, character });
}
