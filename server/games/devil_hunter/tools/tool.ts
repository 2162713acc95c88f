import { type Command, pickOne, type Sight } from "../../../engine/encounters/index.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import { actorChoices, living } from "../actions/action.ts";
import type { Fight, Scene } from "../fight.ts";

/** Something that a manager does to the fight, rather than as an actor in it. */
export interface Tool {
  id: string;
  label: string;
  description: string;
  /** Part of ordinary play, so it needs no audit reason. */
  routine?: boolean;
  /** Safe between an attack's declaration and its roll. */
  duringAttack?: boolean;
  /** Undefined while there is nothing to use it on. */
  form(scene: Scene, sees: Sight): FormSchema | undefined;
  run(fight: Fight, command: Command): void;
}

export const RULING = "a manager's ruling";

export function targetField(scene: Scene): FormSchema {
  return pickOne("Actor", actorChoices(scene, living(scene)));
}

export function textField(title: string, maxLength: number): FormSchema {
  return { type: "string", title, minLength: 1, maxLength };
}
