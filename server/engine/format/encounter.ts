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
  value: formula("Where it stands."),
  max: formula("Its size. A gauge of size 0 is not shown."),
  word: Type.Optional(formula("What everyone is shown, even where the numbers are hidden.")),
  ...Provenance,
});

const Fact = closed({ label: Label, text: template("What it says."), ...Provenance });

const NoteKind = closed({
  ...Labelled,
  due: Type.Optional(id("A labelled flag among a move's `values`: when it holds, one is due.")),
  by: Type.Optional(
    Type.Enum(["owner", "staff"], { description: "Who writes a due one. Staff unless given." }),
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
  score: id("That move's labelled number. The higher one wins."),
  won: Type.Optional(id("That move's labelled value that says how it won.")),
  lost: Type.Optional(id("That move's labelled value that says how it lost.")),
  actor_wins_ties: Type.Optional(
    Type.Boolean({ description: "A tie goes to whoever aimed at the other, if only one did." }),
  ),
  defeat: id("The move made on the loser. The winner's intent gives its input."),
  margin: id("The input of `defeat` that is given the winner's margin."),
  reserved: Type.Optional(
    keyed(
      Type.Array(id("A row of that input's table.")),
      "By input of `defeat`: the choices that a character declares only with a manager's leave.",
    ),
  ),
  sides: keyed(closed(Labelled), "Characters start on the first side, and NPCs on the last."),
  rounds: Type.Optional(formula("After this many rounds, staff are invited to conclude.")),
  conclusions: Type.Optional(keyed(Conclusion, "The ways in which staff can conclude.")),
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
        description: "The moves that can be made. Unless given, all that are free and not `bulk`.",
      }),
    ),
    bars: Type.Optional(
      keyed(
        BarKind,
        "The tracks shown for each actor: `harm` fills as things get worse. All unless given.",
      ),
    ),
    harm: Type.Optional(
      keyed(Direction, "Besides `bars`: the sheet's fields of which `more`, or `less`, is harm."),
    ),
    dated: Type.Optional(
      keyed(
        Id,
        "By list of the sheet: the field of a new record that is given the day of leaving.",
      ),
    ),
    least_actors: Type.Optional(Type.Integer({ minimum: 1, description: "Needed to start." })),
    sides: Type.Optional(
      keyed(closed(Labelled), "Characters start on the first side, and NPCs on the last."),
    ),
    typed_sides: flag("In place of `sides`: those who type the same name are allies."),
    won: Type.Optional(
      formula("Whether an actor has won for its side. The last side standing also wins."),
    ),
    fields: Type.Optional(keyed(PlayFieldRef, "What each actor has only in an encounter.")),
    values: Type.Optional(keyed(formula(""), "Named values of each actor, as things stand.")),
    positions: Type.Optional(id("The choice among `fields` that says where an actor stands.")),
    gauges: Type.Optional(keyed(Gauge, "Bars on an actor's card that come from formulas.")),
    facts: Type.Optional(keyed(Fact, "Lines on an actor's card.")),
    turns: Type.Optional(Turns),
    moments: Type.Optional(Moments),
    conditions: Type.Optional(keyed(Condition, "What everyone is shown of an actor's state.")),
    actions: Type.Optional(keyed(Action, "What actors and managers can do, besides `moves`.")),
    routines: Type.Optional(keyed(Routine, "Steps that several places `do`, each for one actor.")),
    stat_blocks: Type.Optional(keyed(Constraint, "What a stat block must meet to be saved.")),
    notes: Type.Optional(keyed(NoteKind, "Kinds of text that last until the encounter ends.")),
    contests: Type.Optional(Contests),
    closing_move: Type.Optional(id("A move with no input or dice, made by all who leave.")),
    simulation: Type.Optional(SimulationRules),
  },
  {
    additionalProperties: false,
    description:
      "How encounters are played. More of it can stand in files such as `encounters.attacks.yaml`.",
  },
);
export type EncounterRules = Static<typeof EncounterRules>;
