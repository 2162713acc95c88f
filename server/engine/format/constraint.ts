import Type, { type Static } from "typebox";
import { closed, Description, formula, keyed, Label, Provenance, template } from "./common.ts";

export const Constraint = closed({
  label: Type.Optional(Label),
  description: Type.Optional(Description),
  rule: Type.Optional(formula("A formula that must be true.")),
  spent: Type.Optional(
    formula(
      "In place of `rule`, for a budget: the points used. The form counts them as the player types.",
    ),
  ),
  limit: Type.Optional(formula("The points that the budget allows.")),
  exact: Type.Optional(Type.Boolean({ description: "The budget must be spent exactly." })),
  each: Type.Optional(
    formula(
      "A list or map whose every entry must meet the rule. `it` is the entry, and `key` its row or position.",
    ),
  ),
  message: template("What the player is told when the rule is not met."),
  field: Type.Optional(
    Type.String({ description: "The form field beside which the message is shown." }),
  ),
  ...Provenance,
});
export type Constraint = Static<typeof Constraint>;

export const Requires = keyed(
  Constraint,
  "Rules that must be met first. They cannot depend on dice.",
);
