import Type, { type Static } from "typebox";
import {
  closed,
  Description,
  flag,
  formula,
  id,
  keyed,
  Labelled,
  Provenance,
  template,
} from "./common.ts";
import { PlayFieldRef } from "./play-field.ts";
import { steps } from "./step.ts";

const Body = {
  input: Type.Optional(
    keyed(PlayFieldRef, "What must be filled in. Formulas read it as `input.NAME`."),
  ),
  values: Type.Optional(keyed(formula(""), "Named values, worked out once as its steps begin.")),
  phrases: Type.Optional(
    keyed(template("A piece of a sentence."), "Used in its sentences as `{NAME}`."),
  ),
  steps: steps("What it does, in order."),
};

const Requirement = closed({
  rule: formula("A formula that must be true."),
  message: template("What the player is told when the rule is not met."),
  field: Type.Optional(id("The input beside which the message is shown.")),
  ...Provenance,
});

export const Action = closed({
  ...Labelled,
  by: Type.Optional(
    Type.Enum(["owner", "staff"], {
      description: "Who takes it. With `staff`, it is one of the manager's tools.",
    }),
  ),
  characters_only: flag(
    "Only characters can take it. It may then read fields that a monster's sheet lacks.",
  ),
  needs_reason: flag("For a tool: the manager gives a reason for the audit log."),
  when: Type.Optional(formula("Whether it is offered at all.")),
  spends: Type.Optional(
    formula("The budget that it uses up, such as `action`. Give its id, or a formula for its row."),
  ),
  amount: Type.Optional(formula("How much of that budget. 1 unless given.")),
  any_time: flag("An actor can take it outside its own turn."),
  while_out: flag("An actor who is out can still take it."),
  requires: Type.Optional(keyed(Requirement, "Rules that must be met before it can be taken.")),
  ...Body,
});
export type Action = Static<typeof Action>;

export const Routine = closed({ description: Type.Optional(Description), ...Body, ...Provenance });
export type Routine = Static<typeof Routine>;
