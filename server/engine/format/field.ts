import Type, { type Static } from "typebox";
import {
  closed,
  Description,
  formula,
  Id,
  id,
  keyed,
  Label,
  Provenance,
  template,
  VisibilityName,
} from "./common.ts";

export const FieldRef = Type.Unsafe<Field>({ $ref: "#/$defs/field" });

const Shared = {
  label: Type.Optional(Label),
  description: Type.Optional(Description),
  optional: Type.Optional(Type.Boolean({ description: "May be left empty." })),
  default: Type.Optional(Type.Unknown({ description: "The value when none is given." })),
  visibility: Type.Optional(VisibilityName),
  section: Type.Optional(
    Type.String({ description: "On a sheet: the heading under which it is shown." }),
  ),
  start: Type.Optional(formula("On a sheet: its first value. The field is then not on the form.")),
  rolled: Type.Optional(
    Type.Object(
      {
        check: id("A check that needs no input."),
        value: id("The labelled value of that check which the field gets."),
      },
      {
        additionalProperties: false,
        description:
          "On a sheet, for a number or a map of them: rolled once, when a player first applies.",
      },
    ),
  ),
  earned: Type.Optional(
    Type.Boolean({
      description: "On a sheet: starts empty or at its default, and is not on the form.",
    }),
  ),
  staff: Type.Optional(Type.Boolean({ description: "As an input: only staff may fill it in." })),
  npc: Type.Optional(Type.Boolean({ description: "As a move's input: asked only for an NPC." })),
  ...Provenance,
};

const Offer = Type.Optional(formula("Which choices a form offers; `it` is the choice."));

const NumberField = closed({
  type: Type.Literal("number"),
  ...Shared,
  min: Type.Optional(Type.Integer({ description: "0 unless given." })),
  max: Type.Optional(Type.Integer({ description: "1,000,000 unless given." })),
  priced_by: Type.Optional(
    Type.String({
      description:
        "For a record's number, such as an ability's points: the check with which an import works it out. The check is given the record's fields, and needs a value with this field's id.",
    }),
  ),
  paid_from: Type.Optional(
    Type.Array(Type.String(), {
      description:
        "For a record's number, such as the Technique points paid for an ability: the sheet's fields that pay it. Their `start` must subtract for these records. If an import leaves the number out, it is what the record took from those fields.",
    }),
  ),
  spendable: Type.Optional(
    Type.Boolean({
      description: "On a sheet: points that are spent. Their history is shown beside the ledger.",
    }),
  ),
  display: Type.Optional(
    Type.Enum(["dots", "day"], {
      description: "Shows the number as dots, or as a date if it was set from `today`.",
    }),
  ),
});

const TextField = closed({
  type: Type.Literal("text"),
  ...Shared,
  paragraph: Type.Optional(Type.Boolean({ description: "The text can have several lines." })),
  max_length: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 20000, description: "200, or 10,000 for a paragraph." }),
  ),
  dice: Type.Optional(
    Type.Boolean({ description: "Holds dice such as 2d6+3, for a group of dice to `roll`." }),
  ),
  descriptive: Type.Optional(
    Type.Boolean({
      description: "On a sheet: it only describes the character, so its owner may edit it freely.",
    }),
  ),
});

const FlagField = closed({ type: Type.Literal("flag"), ...Shared });

const ChoiceField = closed({
  type: Type.Literal("choice"),
  ...Shared,
  table: Id,
  offer: Offer,
  note: Type.Optional(template("Shown beside the choice on a sheet; `it` is its row.")),
});

const EntryField = closed({
  type: Type.Literal("entry"),
  ...Shared,
  list: Type.String({ description: "The sheet's list of records that this input picks from." }),
  offer: Offer,
});

const TrackField = closed({
  type: Type.Literal("track"),
  ...Shared,
  size: formula("How many boxes it has. A plain track is a number kept between 0 and its size."),
  marks: Type.Optional(
    Type.String({
      description:
        "For a track with kinds of mark, such as kinds of damage: their table, which needs a `symbol` column.",
    }),
  ),
});

const MapBase = {
  type: Type.Literal("map"),
  ...Shared,
  table: Id,
  group_by: Type.Optional(Type.String({ description: "A column of the table to group by." })),
};

const ListBase = {
  type: Type.Literal("list"),
  ...Shared,
  min: Type.Optional(Type.Integer({ minimum: 0 })),
  max: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, description: "500 unless given." })),
  unique: Type.Optional(Type.Boolean({ description: "Nothing may be listed twice." })),
};

const RecordBase = {
  type: Type.Literal("record"),
  ...Shared,
  title: Type.Optional(
    template("What one record is called. It can use the record's fields by name."),
  ),
};

interface MapField extends Static<Type.TObject<typeof MapBase>> {
  of: Field;
}
interface ListField extends Static<Type.TObject<typeof ListBase>> {
  of: Field;
}
export interface RecordField extends Static<Type.TObject<typeof RecordBase>> {
  fields: Fields;
}
export type ChoiceField = Static<typeof ChoiceField>;
export type EntryField = Static<typeof EntryField>;
type TrackField = Static<typeof TrackField>;

export type Field =
  | Static<typeof NumberField>
  | Static<typeof TextField>
  | Static<typeof FlagField>
  | ChoiceField
  | EntryField
  | TrackField
  | MapField
  | ListField
  | RecordField;

export type Fields = Record<string, Field>;

export const FIELD_SCHEMAS: Record<Field["type"], object> = {
  number: NumberField,
  text: TextField,
  flag: FlagField,
  choice: ChoiceField,
  entry: EntryField,
  track: TrackField,
  map: closed({ ...MapBase, of: FieldRef }),
  list: closed({ ...ListBase, of: FieldRef }),
  record: closed({ ...RecordBase, fields: keyed(FieldRef, "Its fields.") }),
};

/** `if`/`then` in place of `oneOf`, so that a mistake is reported against its own type only. */
export const FieldDefinition = {
  type: "object",
  required: ["type"],
  properties: { type: { enum: Object.keys(FIELD_SCHEMAS) } },
  allOf: Object.entries(FIELD_SCHEMAS).map(([type, schema]) => ({
    if: { required: ["type"], properties: { type: { const: type } } },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: schema,
  })),
};
