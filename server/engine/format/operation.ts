import Type, { type Static } from "typebox";
import { Values } from "./check.ts";
import { closed, formula, Id, keyed, Labelled, Provenance, template, ValueRef } from "./common.ts";
import { Requires } from "./constraint.ts";
import { FieldRef } from "./field.ts";

export const Effect = closed({
  set: Type.Optional(Type.String({ description: "A place on the sheet, given `value`." })),
  add: Type.Optional(Type.String({ description: "A number on the sheet, raised by `value`." })),
  append: Type.Optional(Type.String({ description: "A list on the sheet, given `value`." })),
  remove: Type.Optional(
    Type.String({ description: "A list on the sheet: loses one `value`, or every `it` `where`." }),
  ),
  value: Type.Optional(ValueRef),
  where: Type.Optional(formula("Which entries `remove` takes.")),
  when: Type.Optional(formula("Whether the effect happens.")),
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

const OperationFields = {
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
  review: Type.Optional(Type.Boolean({ description: "Goes through the application queue." })),
});

export const ApplicationKind = closed({
  ...OperationFields,
  ruling: Type.Optional(
    Type.Boolean({ description: "Free text: staff may attach a correction to the approval." }),
  ),
});

export const Move = closed({
  ...OperationFields,
  by: Type.Optional(Type.Enum(["owner", "staff"], { description: "The owner unless given." })),
  bulk: Type.Optional(
    Type.Boolean({ description: "Staff can make it for many characters at once." }),
  ),
  in_fight: Type.Optional(Type.Boolean({ description: "Also allowed during an encounter." })),
});

export const Correction = closed({
  ...OperationFields,
  bulk: Type.Optional(Type.Boolean({ description: "Works on many characters at once." })),
});

export const OutcomeColumn = closed({
  ...OperationFields,
  many: Type.Optional(Type.Boolean({ description: "A cell lists several, each applied in turn." })),
});
