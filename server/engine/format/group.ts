import Type, { type Static } from "typebox";
import { closed, flag, keyed, Labelled } from "./common.ts";
import { Schedule } from "./schedule.ts";
import { Tradables } from "./trades.ts";

const Role = closed({
  ...Labelled,
  sees: flag("Reads the group's private fields, its balances and its history."),
  spends: flag("Also buys, trades, applies and makes moves for the group, and edits its text."),
  invites: flag("Invites and removes members, and changes their roles."),
});
export type GroupRole = Static<typeof Role>;

/** The files of a game that a group has its own of, under keys of the same names. */
export const GROUP_FILES = [
  "sheet",
  "derived",
  "currencies",
  "creation",
  "gates",
  "endings",
  "purchases",
  "applications",
  "moves",
  "follow_ups",
  "corrections",
  "outcomes",
] as const;

export const GroupKeys = {
  ...Labelled,
  roles: keyed(Role, "The founder gets the first, and a newcomer the last unless given another."),
  most_members: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 200, description: "50 unless given." }),
  ),
  trades: Type.Optional(closed(Tradables)),
  schedule: Type.Optional(Schedule),
};
