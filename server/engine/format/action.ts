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
  input: Type.Optional(keyed(PlayFieldRef, "What it is given, read as `input.NAME`.")),
  values: Type.Optional(keyed(formula(""), "Named values, worked out once as its steps begin.")),
  phrases: Type.Optional(
    keyed(template("A piece of a sentence."), "Used in its sentences as `{NAME}`."),
  ),
  steps: steps("What it does, in order."),
};

const Requirement = closed({
  rule: formula("What must hold."),
  message: template("What the player is told when it does not hold."),
  field: Type.Optional(id("The input that the message goes on.")),
  ...Provenance,
});

export const Action = closed({
  ...Labelled,
  by: Type.Optional(
    Type.Enum(["owner", "staff"], { description: "With `staff` it is a manager's tool." }),
  ),
  characters_only: flag("NPCs do not have it, so it may read what a monster's short sheet lacks."),
  needs_reason: flag("For a tool: the manager gives a reason for the audit log."),
  when: Type.Optional(formula("Whether it is offered at all.")),
  spends: Type.Optional(formula("The budget that it uses: its id, or a formula for its row.")),
  amount: Type.Optional(formula("How much of that budget. 1 unless given.")),
  any_time: flag("It needs no turn."),
  while_out: flag("An actor who is out can still take it."),
  requires: Type.Optional(keyed(Requirement, "What must hold first.")),
  ...Body,
});
export type Action = Static<typeof Action>;

export const Routine = closed({ description: Type.Optional(Description), ...Body, ...Provenance });
export type Routine = Static<typeof Routine>;
