import Type, { type Static } from "typebox";
import { closed, flag, keyed, Labelled } from "./common.ts";
import { Schedule } from "./schedule.ts";
import { Tradables } from "./trades.ts";

const Role = closed({
  ...Labelled,
  sees: flag("The member can read the group's private fields, balances and history."),
  spends: flag(
    "The member can also buy, trade, apply and make moves for the group, and edit its text.",
  ),
  invites: flag("The member can invite and remove others, and change their roles."),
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
  roles: keyed(
    Role,
    "The members' roles. The founder gets the first. A newcomer gets the last, unless invited to another.",
  ),
  most_members: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 200, description: "50 unless given." }),
  ),
  trades: Type.Optional(closed(Tradables)),
  schedule: Type.Optional(Schedule),
};
