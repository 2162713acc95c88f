import Type, { type Static } from "typebox";
import {
  closed,
  Description,
  flag,
  formula,
  id,
  keyed,
  Label,
  Provenance,
  sentence,
  template,
} from "./common.ts";
import { PlayFieldRef } from "./play-field.ts";
import { steps } from "./step.ts";

const Family = Type.Optional(
  id(
    "Makes one of these for each row of this table. To add keys for one row, write another entry with that row's id.",
  ),
);

const Budget = closed({
  label: Type.Optional(Label),
  table: Family,
  amount: Type.Optional(formula("How many an actor has. 1 unless given; `it` is the row.")),
  renews: Type.Optional(
    Type.Enum(["turn", "round", "never"], {
      description: "When it refills. Unless given, as the actor's turn starts.",
    }),
  ),
  any_time: flag("It can be spent outside the actor's turn, as a reaction is."),
  ...Provenance,
});
export type Budget = Static<typeof Budget>;

export const Turns = closed({
  description: Type.Optional(Description),
  order: Type.Enum(["initiative", "sides", "any", "together"], {
    description:
      "Who has the turn: one actor at a time, one side at a time, whoever acts first, or everyone at once.",
  }),
  by: Type.Optional(
    Type.Array(formula(""), {
      maxItems: 5,
      description:
        "Numbers that sort the actors, highest first. The second breaks ties in the first, and so on.",
    }),
  ),
  budgets: Type.Optional(keyed(Budget, "What an actor can spend, read as `left.NAME`.")),
  ...Provenance,
});
export type Turns = Static<typeof Turns>;

export const Moments = closed({
  joins: steps("Runs for each actor as it enters play, before the turn order is worked out."),
  appears: steps(
    "Runs for each actor that has entered, once the turn order is known, in that order.",
  ),
  leaves: steps("Runs for each actor as it is removed, or as the encounter ends."),
  round_starts: steps("Runs once for the whole encounter, not for each actor."),
  round_ends: steps("Runs once for the whole encounter, not for each actor."),
  turn_starts: steps("Runs for an actor as its turn starts."),
  turn_ends: steps("Runs for an actor as its turn ends, before conditions count down."),
  acts: steps("Runs when an actor takes an action that needs its turn and spends a budget."),
  ruled_stable: steps("Runs when a `dying` actor leaves, if a manager rules that it is stable."),
  ruled_dead: steps("Runs when a `dying` actor leaves, if a manager rules that it dies."),
  ...Provenance,
});
export type Moment = Exclude<keyof Static<typeof Moments>, keyof typeof Provenance>;

const COUNTS = [
  "turn_ends",
  "turn_starts",
  "source_turn_ends",
  "source_turn_starts",
  "round_ends",
] as const;
export type Count = (typeof COUNTS)[number];

export const Condition = closed({
  label: Type.Optional(template("What it is called.")),
  description: Type.Optional(Description),
  when: Type.Optional(formula("Whether an actor has it. Without this, a step must `apply` it.")),
  out: flag("The actor cannot act."),
  dying: flag("Before the actor leaves, a manager must rule whether it lives."),
  dead: flag("The actor is out, and its character dies where the risk allows."),
  tone: Type.Optional(formula("`bad`, `good` or `neutral`. Bad unless given.")),
  shown: flag("It is on the actor's card. True unless given."),
  note: sentence("Shown after its label; `it` is the condition."),
  table: Family,
  fields: Type.Optional(
    keyed(
      PlayFieldRef,
      "Details that it stores besides `source`, such as a severity. Read them as `it.NAME`.",
    ),
  ),
  lasts: Type.Optional(
    formula("How many turns it lasts. If this is empty, it lasts until it is lifted."),
  ),
  counts: Type.Optional(
    Type.Enum([...COUNTS], {
      description:
        "When `lasts` counts down. Unless given, at the end of each turn of the actor who has it.",
    }),
  ),
  again: Type.Optional(
    Type.Enum(["refresh", "stack", "extend", "ignore"], {
      description: "What happens if it is applied again. Unless given, it starts afresh.",
    }),
  ),
  apart_by: Type.Optional(
    formula(
      "Lets an actor have it once for each value of this formula, such as once for each source.",
    ),
  ),
  ends_when: Type.Optional(formula("It ends as soon as this is true.")),
  fixed: Type.Optional(formula("If this is true, a manager cannot end it with `clear_condition`.")),
  quiet: flag("The log does not say that it begins or ends."),
  starts: steps("Runs for the actor who has it, as it begins."),
  ends: steps("Runs for the actor who has it, as it ends."),
  runs_out: steps("Runs for the actor who has it, when no turns are left. It then ends."),
  kept_in: Type.Optional(
    id(
      "The sheet's flag, or list of rows, in which it is stored so that it lasts after the encounter.",
    ),
  ),
  ...Provenance,
});
export type Condition = Static<typeof Condition>;
