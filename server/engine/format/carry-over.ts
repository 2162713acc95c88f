import Type, { type Static } from "typebox";
import { closed, flag, id, keyed } from "./common.ts";

const CarryStep = closed({
  table: Type.Optional(id("The table that is renamed, or that holds `row`.")),
  row: Type.Optional(id("The row that is renamed or merged.")),
  field: Type.Optional(id("In place of `table`: the sheet's field that is renamed or retyped.")),
  group: Type.Optional(id("For `field`: the kind of group whose sheet has it.")),
  to: id("The new id. If only a field's type changes, repeat its id."),
  merged: flag("For `row`: it is merged into the existing row `to`, rather than renamed."),
});
export type CarryStep = Static<typeof CarryStep>;

export const CarryOver = keyed(
  CarryStep,
  "Renames, merges and changes of type, oldest first. Publishing a new entry updates the sheets. Deleting an entry changes them back.",
);
