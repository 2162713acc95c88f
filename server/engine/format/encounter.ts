import Type, { type Static } from "typebox";
import { Action, Routine } from "./action.ts";
import {
  closed,
  flag,
  formula,
  Id,
  id,
  keyed,
  Label,
  Labelled,
  Provenance,
  template,
} from "./common.ts";
import { Constraint } from "./constraint.ts";
import { PlayFieldRef } from "./play-field.ts";
import { SimulationRules } from "./simulation.ts";
import { Condition, Moments, Turns } from "./turns.ts";

const BarKind = Type.Enum(["harm", "resource"]);

const Gauge = closed({
  label: Label,
  kind: BarKind,
  value: formula("Its current value."),
  max: formula("Its size. A gauge of size 0 is not shown."),
  word: Type.Optional(
    formula("A word, such as Fatigued, that everyone sees even if the numbers are hidden."),
  ),
  ...Provenance,
});

const Fact = closed({ label: Label, text: template("What it says."), ...Provenance });

const NoteKind = closed({
  ...Labelled,
  due: Type.Optional(
    id("A labelled value of a move. Whenever it is true, the encounter asks for such a note."),
  ),
  by: Type.Optional(
    Type.Enum(["owner", "staff"], { description: "Who is asked to write it. Staff unless given." }),
  ),
});

const Conclusion = closed({
  ...Labelled,
  most_wins: Type.Optional(
    Type.Boolean({ description: "Gives the victory to the side that won most contests." }),
  ),
});

const Contests = closed({
  move: id("The move that each actor declares, and makes once a round."),
  score: id("The labelled value of that move which is compared. The higher one wins."),
  won: Type.Optional(id("That move's labelled value that says how it won.")),
  lost: Type.Optional(id("That move's labelled value that says how it lost.")),
  actor_wins_ties: Type.Optional(
    Type.Boolean({
      description: "If only one of the two actors targeted the other, that one wins a tie.",
    }),
  ),
  defeat: id("The move that is made on the loser. The winner fills in its input when declaring."),
  margin: id("The input of `defeat` that is given the winner's margin."),
  reserved: Type.Optional(
    keyed(
      Type.Array(id("A row of that input's table.")),
      "For each input of `defeat`: the choices that a manager must allow before a character can declare them.",
    ),
  ),
  sides: keyed(closed(Labelled), "Characters start on the first side, and NPCs on the last."),
  rounds: Type.Optional(formula("After this many rounds, staff are invited to conclude.")),
  conclusions: Type.Optional(
    keyed(Conclusion, "The ways in which a manager can settle the conflict."),
  ),
  ...Provenance,
});
export type Contests = Static<typeof Contests>;

const Direction = Type.Enum(["more", "less"]);
export type Direction = Static<typeof Direction>;

export const EncounterRules = Type.Object(
  {
    ...Labelled,
    moves: Type.Optional(
      Type.Array(Id, {
        description:
          "The moves that can be made in an encounter. Unless given, all that have no `cost` and are not `bulk`.",
      }),
    ),
    bars: Type.Optional(
      keyed(
        BarKind,
        "The tracks that are shown for each actor, or all unless given. As things get worse, a `harm` fills and a `resource` empties.",
      ),
    ),
    harm: Type.Optional(
      keyed(
        Direction,
        "Other fields of the sheet that can be harmed, and whether `more` or `less` of each is the harm.",
      ),
    ),
    dated: Type.Optional(
      keyed(
        Id,
        "For a list on the sheet, such as injuries: the field in which a new record gets the date on which the actor left.",
      ),
    ),
    least_actors: Type.Optional(
      Type.Integer({ minimum: 1, description: "The fewest actors with which it can start." }),
    ),
    sides: Type.Optional(
      keyed(closed(Labelled), "Characters start on the first side, and NPCs on the last."),
    ),
    typed_sides: flag(
      "In place of `sides`: players type a side's name on joining, and those with the same name are allies.",
    ),
    won: Type.Optional(
      formula("Whether an actor has won for its side. The last side standing also wins."),
    ),
    fields: Type.Optional(
      keyed(PlayFieldRef, "Fields that exist only during an encounter, such as initiative."),
    ),
    values: Type.Optional(
      keyed(formula(""), "Named formulas for each actor, which are always up to date."),
    ),
    positions: Type.Optional(id("The choice among `fields` that says where an actor stands.")),
    gauges: Type.Optional(keyed(Gauge, "Bars on an actor's card that come from formulas.")),
    facts: Type.Optional(keyed(Fact, "Lines on an actor's card.")),
    turns: Type.Optional(Turns),
    moments: Type.Optional(Moments),
    conditions: Type.Optional(
      keyed(Condition, "States that an actor can be in, such as Stunned. Everyone sees them."),
    ),
    actions: Type.Optional(keyed(Action, "What actors and managers can do, besides `moves`.")),
    routines: Type.Optional(
      keyed(Routine, "Named lists of steps, which other steps run for an actor with `do`."),
    ),
    stat_blocks: Type.Optional(
      keyed(Constraint, "Rules that a stat block must meet before it can be saved."),
    ),
    notes: Type.Optional(
      keyed(
        NoteKind,
        "Kinds of note. A note is text that stays in view until it is cleared or the encounter ends.",
      ),
    ),
    contests: Type.Optional(Contests),
    closing_move: Type.Optional(
      id("A move that is made for each character as it leaves. It can have no input or dice."),
    ),
    simulation: Type.Optional(SimulationRules),
  },
  {
    additionalProperties: false,
    description:
      "How encounters are played. More of it can stand in files such as `encounters.attacks.yaml`.",
  },
);
export type EncounterRules = Static<typeof EncounterRules>;
