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
  VisibilityName,
} from "./common.ts";

/** A field that exists only in an encounter: an actor's, a condition's or an input. */
export const PlayFieldDefinition = closed({
  type: Type.Enum(["number", "track", "text", "flag", "choice", "actor", "entry"]),
  label: Type.Optional(Label),
  description: Type.Optional(Description),
  optional: flag("May be left empty."),
  default: Type.Optional(formula("The value when none is given.")),
  visibility: Type.Optional(VisibilityName),
  min: Type.Optional(Type.Integer({ description: "For a number. 0 unless given." })),
  max: Type.Optional(
    Type.Integer({
      description:
        "The highest number, the most letters of a text, or with `many` the most that can be picked.",
    }),
  ),
  size: Type.Optional(formula("For a track: it is kept between 0 and this.")),
  paragraph: flag("For text: several lines."),
  table: Type.Optional(id("For a choice: the table that it picks from.")),
  choices: Type.Optional(keyed(Label, "For a choice: its choices, besides any `table`.")),
  list: Type.Optional(id("For an entry: the sheet's list of records that it picks from.")),
  of: Type.Optional(
    formula(
      "For an entry: the actors from whose lists it is picked. The actor's own unless given.",
    ),
  ),
  many: flag("Several choices, actors or entries are picked, and read as a list."),
  from: Type.Optional(formula("The choices or actors to pick from, in order. All unless given.")),
  offer: Type.Optional(formula("Which of them a form offers; `it` is the choice.")),
  shown: sentence("The name that a form shows for each choice; `it` is the choice."),
  when: Type.Optional(formula("For an optional input: whether the form asks for it.")),
  asked: flag("For an encounter's field: it is filled in when the actor joins."),
  staff: flag("With `asked`: only a manager fills it in."),
  shared: flag("For an encounter's field: there is one for everyone, such as a clock."),
  ...Provenance,
});
export type PlayField = Static<typeof PlayFieldDefinition>;

export const PlayFieldRef = Type.Unsafe<PlayField>({ $ref: "#/$defs/play_field" });
