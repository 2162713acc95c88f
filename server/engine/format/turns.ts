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
  id("It stands for every row of this table. An entry with a row's id adds to that row."),
);

const Budget = closed({
  label: Type.Optional(Label),
  table: Family,
  amount: Type.Optional(formula("How many an actor has. 1 unless given; `it` is the row.")),
  renews: Type.Optional(
    Type.Enum(["turn", "round", "never"], { description: "As its turn starts, unless given." }),
  ),
  any_time: flag("It can be spent outside the actor's turn, as a reaction is."),
  ...Provenance,
});
export type Budget = Static<typeof Budget>;

export const Turns = closed({
  description: Type.Optional(Description),
  order: Type.Enum(["initiative", "sides", "any", "together"], {
    description: "One by one, side by side, whoever acts first, or all at once.",
  }),
  by: Type.Optional(
    Type.Array(formula(""), {
      maxItems: 5,
      description: "Numbers that sort the actors, highest first. Each breaks the ties of the last.",
    }),
  ),
  budgets: Type.Optional(keyed(Budget, "What an actor can spend, read as `left.NAME`.")),
  ...Provenance,
});
export type Turns = Static<typeof Turns>;

export const Moments = closed({
  joins: steps("For each actor as it enters play, before the order is settled."),
  appears: steps("For each actor after that, in turn order."),
  leaves: steps("For each actor as it is removed, or as the encounter ends."),
  round_starts: steps("Once, and for no actor."),
  round_ends: steps("Once, and for no actor."),
  turn_starts: steps("For the actor whose turn it is."),
  turn_ends: steps("For that actor, before durations count down."),
  acts: steps("For an actor who spends a budget that takes its turn."),
  ruled_stable: steps("For a `dying` actor who leaves, and whom a manager rules stable."),
  ruled_dead: steps("For one whom a manager rules dead."),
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
  dying: flag("A manager rules on the actor's fate before it leaves."),
  dead: flag("The actor is out, and its character dies where the risk allows."),
  tone: Type.Optional(formula("`bad`, `good` or `neutral`. Bad unless given.")),
  shown: flag("It is on the actor's card. True unless given."),
  note: sentence("Shown after its label; `it` is the condition."),
  table: Family,
  fields: Type.Optional(keyed(PlayFieldRef, "What it holds besides `source`, read as `it.NAME`.")),
  lasts: Type.Optional(formula("For how many turns. Until it is lifted, if this is empty.")),
  counts: Type.Optional(
    Type.Enum([...COUNTS], {
      description: "When that counts down. As the bearer's turn ends, unless given.",
    }),
  ),
  again: Type.Optional(
    Type.Enum(["refresh", "stack", "extend", "ignore"], {
      description: "What a second one does. It starts afresh, unless given.",
    }),
  ),
  apart_by: Type.Optional(formula("Two count as the same only if this is the same for both.")),
  ends_when: Type.Optional(formula("It ends as soon as this holds.")),
  fixed: Type.Optional(formula("Whether it is beyond a manager's `clear_condition`.")),
  quiet: flag("The log does not say that it begins or ends."),
  starts: steps("For the bearer, as it begins."),
  ends: steps("For the bearer, as it ends."),
  runs_out: steps("For the bearer, when its turns are up. It then ends."),
  kept_in: Type.Optional(
    id("The sheet's flag, or list of rows, through which it outlasts the encounter."),
  ),
  ...Provenance,
});
export type Condition = Static<typeof Condition>;
