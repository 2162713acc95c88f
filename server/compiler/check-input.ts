import { formSchema, type Game, type Values } from "../engine/index.ts";
import type { Fault } from "./diagnostic.ts";
import { checkShape } from "./shape/check-shape.ts";
import type { Schema } from "./shape/schema.ts";

/** A check's input, with the faces to use in place of a roll. */
export type CheckInput = Values & { dice?: number[] };

const FACES: Schema = { type: "array", items: { type: "integer" } };

/** Finds what is wrong with an input to this check. Each path starts with `input`. */
export function inputChecker(game: Game, checkId: string): (input: unknown) => Fault[] {
  const check = game.checks.find(({ id }) => id === checkId);
  const form = formSchema(game, check?.input, { mode: "stored" });
  const schema = {
    properties: { input: { ...form, properties: { ...form.properties, dice: FACES } } },
  };
  return (input) => checkShape(schema, { input });
}
