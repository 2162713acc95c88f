import Type, { type Static } from "typebox";
import { closed, Description, formula, keyed, Label, Provenance, template } from "./common.ts";

export const Constraint = closed({
  label: Type.Optional(Label),
  description: Type.Optional(Description),
  rule: Type.Optional(formula("What must hold.")),
  spent: Type.Optional(formula("In place of `rule`, a budget shown live: the points used.")),
  limit: Type.Optional(formula("The points that the budget allows.")),
  exact: Type.Optional(Type.Boolean({ description: "The budget must be spent exactly." })),
  each: Type.Optional(formula("A list or map: the rule holds for each `it`, with its `key`.")),
  message: template("What the player is told when it does not hold."),
  field: Type.Optional(Type.String({ description: "The form field that the message goes on." })),
  ...Provenance,
});
export type Constraint = Static<typeof Constraint>;

export const Requires = keyed(Constraint, "What must hold first. It cannot depend on dice.");
