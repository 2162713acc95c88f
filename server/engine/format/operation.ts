import Type, { type Static } from "typebox";
import { Values } from "./check.ts";
import {
  closed,
  formula,
  Id,
  keyed,
  Label,
  Labelled,
  Provenance,
  template,
  ValueRef,
} from "./common.ts";
import { Requires } from "./constraint.ts";
import { FieldRef } from "./field.ts";

export const Effect = closed({
  set: Type.Optional(
    Type.String({ description: "The place on the sheet that is set to `value`." }),
  ),
  add: Type.Optional(
    Type.String({ description: "The number on the sheet to which `value` is added." }),
  ),
  append: Type.Optional(
    Type.String({ description: "The list on the sheet to which `value` is added." }),
  ),
  remove: Type.Optional(
    Type.String({
      description:
        "The list on the sheet that loses one `value`, or every entry for which `where` is true.",
    }),
  ),
  value: Type.Optional(ValueRef),
  where: Type.Optional(formula("Which entries `remove` takes away. `it` is the entry.")),
  when: Type.Optional(formula("Whether the effect happens.")),
  each: Type.Optional(
    formula(
      "A list or map. The effect is tried for each entry: `it` is the entry, and `key` its row or position.",
    ),
  ),
  ...Provenance,
});
export type Effect = Static<typeof Effect>;

const CheckUse = closed({
  check: Id,
  with: keyed(ValueRef, "The check's input."),
  when: Type.Optional(formula("Whether the check is made.")),
  ...Provenance,
});
export type CheckUse = Static<typeof CheckUse>;

export const OperationFields = {
  ...Labelled,
  input: Type.Optional(keyed(FieldRef, "What is asked for, read as `input.NAME`.")),
  values: Type.Optional(Values),
  checks: Type.Optional(
    keyed(CheckUse, "Checks to make, in order; each result is read by its name."),
  ),
  requires: Type.Optional(Requires),
  cost: Type.Optional(keyed(formula("The price; below 0 is a refund."), "A price by currency.")),
  effects: Type.Optional(
    Type.Array(Effect, {
      maxItems: 100,
      description: "Changes to the sheet, in order. Every formula sees the sheet as it was before.",
    }),
  ),
  summary: Type.Optional(template("What the history calls it.")),
};

/** What purchases, applications, moves, corrections and outcome columns have in common. */
export type Operation = Static<Type.TObject<typeof OperationFields>>;

export const Purchase = closed({
  ...OperationFields,
  review: Type.Optional(
    Type.Boolean({ description: "Staff must approve it, in the review queue." }),
  ),
});

export const ApplicationKind = closed({
  ...OperationFields,
  ruling: Type.Optional(
    Type.Boolean({
      description:
        "It asks staff for a ruling in words. They may attach a correction to their approval.",
    }),
  ),
});

const Targets = closed({
  label: Label,
  most: Type.Optional(Type.Integer({ minimum: 1, maximum: 20, description: "1 unless given." })),
  move: Type.String({ ...Id, description: "The staff move that is then made on each of them." }),
  with: Type.Optional(keyed(ValueRef, "That move's input. It can read this move's dice.")),
  ...Provenance,
});

export const Move = closed({
  ...OperationFields,
  by: Type.Optional(
    Type.Enum(["owner", "staff"], {
      description: "Who may do it. The character's owner unless given.",
    }),
  ),
  bulk: Type.Optional(
    Type.Boolean({ description: "Staff can make it for many characters at once." }),
  ),
  in_fight: Type.Optional(
    Type.Boolean({ description: "Can be made from the sheet even during an encounter." }),
  ),
  open: Type.Optional(
    Type.Boolean({ description: "Made in the open: everyone sees its dice, figures and summary." }),
  ),
  rewards: Type.Optional(
    keyed(formula("What it pays. It may depend on dice."), "A reward by currency."),
  ),
  targets: Type.Optional(Targets),
});

export const FollowUp = closed({
  ...OperationFields,
  moves: Type.Array(Id, { minItems: 1, description: "The moves whose rolls it can follow." }),
  check: Type.String({
    description: "The check of those moves that it follows. Its result is read as `roll`.",
  }),
  when: Type.Optional(formula("Whether it is offered for this roll.")),
  by: Type.Optional(
    Type.Enum(["owner", "staff", "anyone"], {
      description: "Who may do it. The character's owner unless given.",
    }),
  ),
  after: Type.Optional(Type.String({ description: "A follow-up that must come first." })),
  repeats: Type.Optional(Type.Boolean({ description: "It can be used many times on one roll." })),
  closes: Type.Optional(
    Type.Boolean({ description: "After it, the roll can have no more follow-ups." }),
  ),
  says: Type.Optional(Type.String({ ...Label, description: "Asks for text, under this label." })),
  reroll: Type.Optional(
    closed({
      dice: Type.Optional(
        Type.String({ description: "The check's group that is rolled again. All unless given." }),
      ),
      most: Type.Optional(formula("How many the owner may pick. Without it, all are rolled.")),
      ...Provenance,
    }),
  ),
  adds: Type.Optional(
    keyed(
      formula("What it adds."),
      "Numbers added to the check's input. The same dice are then read again.",
    ),
  ),
});

export const Correction = closed({
  ...OperationFields,
  bulk: Type.Optional(Type.Boolean({ description: "Works on many characters at once." })),
});

export const OutcomeColumn = closed({
  ...OperationFields,
  many: Type.Optional(
    Type.Boolean({ description: "A cell can list several entries, which are applied in order." }),
  ),
});
