import Type, { type Static } from "typebox";
import { closed, flag, id, keyed } from "./common.ts";

const CarryStep = closed({
  table: Type.Optional(id("The table that is renamed, or that holds `row`.")),
  row: Type.Optional(id("The row that is renamed or merged.")),
  field: Type.Optional(id("In place of `table`: the sheet's field that is renamed or retyped.")),
  group: Type.Optional(id("For `field`: the kind of group whose sheet has it.")),
  to: id("The id that it has from then on. For a field that is only retyped, the same."),
  merged: flag("For `row`: the row `to` was there already."),
});
export type CarryStep = Static<typeof CarryStep>;

export const CarryOver = keyed(
  CarryStep,
  "What has become of ids that sheets hold, oldest first. A step is carried out when it is published, and undone when it is taken out.",
);
