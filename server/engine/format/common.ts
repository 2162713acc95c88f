import Type, { type TObject, type TProperties, type TSchema, type TUnsafe } from "typebox";
import { VISIBILITIES } from "../rules/platform.ts";

export const ID_PATTERN = "^[a-z][a-z0-9_]*$";

export const Id = Type.String({ pattern: ID_PATTERN, maxLength: 60 });
export const Label = Type.String({
  minLength: 1,
  maxLength: 200,
  description: "What people read.",
});
export const Description = Type.String({ maxLength: 2000, description: "A longer explanation." });
export const VisibilityName = Type.Enum([...VISIBILITIES], { description: "Who may read it." });

export function id(description: string): Type.TString {
  return Type.String({ ...Id, description });
}

export function flag(description: string): Type.TOptional<Type.TBoolean> {
  return Type.Optional(Type.Boolean({ description }));
}

export type FormulaSource = string | number | boolean;

export function formula(description: string): TUnsafe<FormulaSource> {
  return Type.Unsafe<FormulaSource>({ type: ["string", "number", "boolean"], description });
}

export function template(description: string): TUnsafe<string> {
  return Type.Unsafe<string>({
    type: "string",
    maxLength: 1000,
    description: `${description} Formulas in {braces} are filled in.`,
  });
}

/** A template of an encounter, which may also have `*bold*` and `[optional|stand-in]` parts. */
export function sentence(description: string): Type.TOptional<TUnsafe<string>> {
  return Type.Optional(Type.Unsafe<string>({ type: "string", maxLength: 1000, description }));
}

/** A formula, or a formula for each field of a record. */
export type ValueSource = FormulaSource | { [field: string]: ValueSource };

export const ValueRef = Type.Unsafe<ValueSource>({ $ref: "#/$defs/value" });
export const ValueDefinition = {
  type: ["string", "number", "boolean", "object"],
  additionalProperties: ValueRef,
  description: "A formula, or a formula for each field of a record.",
};

/** Entries by id. Their written order is kept, and counts toward the hash. */
export function keyed<Entry extends TSchema>(
  entry: Entry,
  description: string,
): TUnsafe<Record<string, Type.Static<Entry>>> {
  return Type.Unsafe({
    type: "object",
    propertyNames: Id,
    additionalProperties: entry,
    maxProperties: 500,
    description,
  });
}

export const Provenance = {
  house: Type.Optional(
    Type.Array(Type.String(), { description: "The fields that are the community's own ruling." }),
  ),
  common: Type.Optional(
    Type.Array(Type.String(), { description: "The fields that come from common practice." }),
  ),
  retired: Type.Optional(
    Type.Boolean({ description: "Those who have it keep it, but nobody else can take it." }),
  ),
};

export function closed<Properties extends TProperties>(
  properties: Properties,
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

export const Labelled = {
  label: Label,
  description: Type.Optional(Description),
  ...Provenance,
};

export type WithId<Entry> = Entry & { id: string };
