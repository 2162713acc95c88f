import Type, { type Static } from "typebox";
import { closed, id, keyed, Labelled } from "./common.ts";

const Scheduled = closed({
  ...Labelled,
  every: Type.Enum(["day", "week", "month"], {
    description: "It happens as each begins, in the game's time zone. Weeks begin on Monday.",
  }),
  move: id("A staff move that asks for nothing. It is made for every active sheet."),
  otherwise: Type.Optional(id("The move for a sheet that the first one is refused for.")),
});
export type Scheduled = Static<typeof Scheduled>;

export const Schedule = keyed(Scheduled, "What happens by itself, such as upkeep each month.");
