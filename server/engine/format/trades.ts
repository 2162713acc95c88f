import Type, { type Static } from "typebox";
import { closed, Description, flag, formula, Id, keyed, Provenance } from "./common.ts";

const Tradable = closed({
  when: Type.Optional(
    formula("For a list or a map: which entries can be traded; `it` is the entry or row."),
  ),
  ...Provenance,
});

/** What a group's sheet says of trades too. */
export const Tradables = {
  currencies: Type.Optional(
    Type.Array(Id, { description: "The currencies that can change hands." }),
  ),
  fields: Type.Optional(
    keyed(Tradable, "The sheet's lists, numbers and maps of numbers that can change hands."),
  ),
  ...Provenance,
};

export const Trades = Type.Object(
  {
    description: Type.Optional(Description),
    review: flag("Staff approve each trade, once both sides have agreed."),
    own_characters: flag("A player may trade between their own characters."),
    ...Tradables,
  },
  {
    additionalProperties: false,
    description: "What can be given and traded. Without this file, nothing can.",
  },
);
export type Trades = Static<typeof Trades>;
