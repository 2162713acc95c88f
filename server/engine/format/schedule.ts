import Type, { type Static } from "typebox";
import { closed, id, keyed, Labelled } from "./common.ts";

const Scheduled = closed({
  ...Labelled,
  every: Type.Enum(["day", "week", "month"], {
    description:
      "It happens at the start of each such period, in the game's time zone. Weeks begin on Monday.",
  }),
  move: id("A staff move that asks for nothing. It is made for every active sheet."),
  otherwise: Type.Optional(id("The move that is made instead, if `move` is refused for a sheet.")),
});
export type Scheduled = Static<typeof Scheduled>;

export const Schedule = keyed(Scheduled, "What happens by itself, such as upkeep each month.");
