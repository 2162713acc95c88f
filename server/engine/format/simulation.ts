import Type, { type Static } from "typebox";
import {
  closed,
  Description,
  flag,
  formula,
  Id,
  id,
  keyed,
  Provenance,
  ValueRef,
} from "./common.ts";

const Ruling = closed({
  move: Type.String({ ...Id, description: "A staff move." }),
  on: Type.Enum(["opponent", "self"], { description: "Whom it is made on." }),
  when: Type.Optional(formula("Whether it is made. The tactic's result is read as `roll`.")),
  with: Type.Optional(keyed(ValueRef, "The move's input.")),
  ...Provenance,
});
export type Ruling = Static<typeof Ruling>;

const Tactic = closed({
  when: Type.Optional(
    formula("Whether the fighter tries it. It may also read `opponent` and `before`."),
  ),
  move: Type.Optional(
    Type.String({ ...Id, description: "Without `contests`: the move that takes the turn." }),
  ),
  action: Type.Optional(
    id("With `turns`: the action that is taken, or the prompt that is answered."),
  ),
  each: Type.Optional(formula("A list: the tactic is tried for each `it`.")),
  score: Type.Optional(formula("Of those that fit, the one with the highest is tried first.")),
  group: Type.Optional(id("Tactics of one group are ranked together by their `score`.")),
  any_time: flag("It is tried outside the fighter's turn too, and before anything else."),
  with: Type.Optional(
    keyed(ValueRef, "Its input. With `contests`, also the input of the `defeat` move."),
  ),
  rulings: Type.Optional(
    Type.Array(Ruling, {
      maxItems: 20,
      description:
        "Without `contests`: the staff moves that the referee makes afterwards, in order.",
    }),
  ),
  ...Provenance,
});
export type Tactic = Static<typeof Tactic>;

const Reroll = closed({
  when: Type.Optional(formula("Whether it is taken. The result is read as `roll`.")),
  dice: Type.Optional(formula("Which dice are picked; `it` is the face. Any unless given.")),
  ...Provenance,
});

export const SimulationRules = Type.Object(
  {
    description: Type.Optional(Description),
    tactics: Type.Optional(
      keyed(Tactic, "What a fighter does: the first that fits and that the rules allow."),
    ),
    opponent: Type.Optional(
      formula("Whom a fighter attacks. Unless given, the first opponent who is still standing."),
    ),
    rerolls: Type.Optional(
      keyed(Reroll, "The re-rolls that a fighter takes, by the id of their follow-up."),
    ),
    conclusion: Type.Optional(
      Type.String({
        ...Id,
        description: "With `contests`: the `most_wins` conclusion that is taken after `rounds`.",
      }),
    ),
    out: Type.Optional(formula("Without `contests`: whether a fighter is out of the fight.")),
    goal: Type.Optional(formula("Without `contests`: whether a fighter has won it for its side.")),
    ...Provenance,
  },
  {
    additionalProperties: false,
    description: "How simulated fights are played. It has no effect on real encounters.",
  },
);
export type SimulationRules = Static<typeof SimulationRules>;
