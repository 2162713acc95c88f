import Type, { type Static } from "typebox";
import {
  closed,
  Description,
  formula,
  Id,
  keyed,
  Labelled,
  Provenance,
  template,
} from "./common.ts";
import { SimulationRules } from "./simulation.ts";

function id(description: string): Type.TString {
  return Type.String({ ...Id, description });
}

const Condition = closed({
  label: template("What it is called."),
  description: Type.Optional(Description),
  when: formula("Whether an actor has it, from its sheet."),
  out: Type.Optional(Type.Boolean({ description: "The actor takes no further part in contests." })),
  ...Provenance,
});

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
        Type.Enum(["harm", "resource"]),
        "The tracks shown for each actor: `harm` fills as things get worse. All unless given.",
      ),
    ),
    harm: Type.Optional(
      keyed(Direction, "Besides `bars`: the sheet's fields of which `more`, or `less`, is harm."),
    ),
    conditions: Type.Optional(keyed(Condition, "What everyone is shown of an actor's state.")),
    notes: Type.Optional(keyed(NoteKind, "Kinds of text that last until the encounter ends.")),
    contests: Type.Optional(Contests),
    closing_move: Type.Optional(id("A move with no input or dice, made by all who leave.")),
    simulation: Type.Optional(SimulationRules),
  },
  {
    additionalProperties: false,
    description: "How encounters are played. With `contests`, in rounds of declared intents.",
  },
);
export type EncounterRules = Static<typeof EncounterRules>;
