import Type, { type Static } from "typebox";
import {
  closed,
  type FormulaSource,
  formula,
  keyed,
  Label,
  Labelled,
  Provenance,
  template,
} from "./common.ts";
import { Requires } from "./constraint.ts";
import { FieldRef } from "./field.ts";

export const Term = closed({
  label: template("What the term is called."),
  value: formula("What it adds."),
  when: Type.Optional(formula("Whether it applies.")),
  ...Provenance,
});
export type Term = Static<typeof Term>;

export const FigureFields = {
  value: Type.Optional(formula("Its formula.")),
  terms: Type.Optional(
    keyed(Term, "In place of `value`: named parts that are added up. Players see each part."),
  ),
};

const Figure = closed({
  ...Labelled,
  ...FigureFields,
  revealed: Type.Optional(
    Type.Boolean({
      description: "Everyone who sees the roll sees this, even if it uses a hidden value.",
    }),
  ),
});
export type Figure = Static<typeof Figure>;

export const Values = keyed(
  Type.Unsafe<FormulaSource | Figure>({
    ...Figure,
    type: ["string", "number", "boolean", "object"],
  }),
  "Named values, in any order. Players see those with a label. The others are only for use in formulas.",
);

export const DiceGroup = closed({
  label: Label,
  count: Type.Optional(formula("How many dice. It may depend on earlier groups.")),
  sides: Type.Optional(formula("How many sides each has, from 2 to 1,000.")),
  roll: Type.Optional(
    formula("In place of `count` and `sides`: dice such as 2d6+3, or a formula for them."),
  ),
  times: Type.Optional(
    formula("Multiplies the number of dice, but not the bonus: twice 2d6+3 is 4d6+3."),
  ),
  keep_highest: Type.Optional(formula("Only this many of the highest dice count.")),
  keep_lowest: Type.Optional(formula("Only this many of the lowest dice count.")),
  explodes: Type.Optional(formula("A die that shows this or more brings another, up to 10 times.")),
  bonus_dice: Type.Optional(
    formula(
      "For one d100: extra tens dice, of which the lowest counts. If negative, the highest counts.",
    ),
  ),
  colour: Type.Optional(Type.Enum(["red", "blue", "green", "gold"])),
  ...Provenance,
});
export type DiceGroup = Static<typeof DiceGroup>;

export const Check = closed({
  ...Labelled,
  input: keyed(FieldRef, "What the check is given, read as `input.NAME`."),
  dice: Type.Optional(
    keyed(
      DiceGroup,
      "Groups of dice in the order rolled, read through count, sum, total, highest and lowest.",
    ),
  ),
  values: Type.Optional(Values),
  requires: Type.Optional(Requires),
  outcomes: Type.Optional(
    keyed(
      closed({
        ...Labelled,
        when: Type.Optional(formula("Whether this is the outcome. Leave it out of the last row.")),
      }),
      "The possible results. The first whose `when` is true is the outcome.",
    ),
  ),
  outcome: Type.Optional(formula("In place of `outcomes`: a formula that gives a table's row.")),
});
export type Check = Static<typeof Check>;
