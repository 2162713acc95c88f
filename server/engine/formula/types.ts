import type { RecordField } from "../format/field.ts";
import type { RuleRow } from "../format/game.ts";
import type { Value } from "../values.ts";
import type { Env } from "./env.ts";
import type { Expr } from "./expr.ts";

export interface RuleTable {
  id: string;
  label: string;
  /** Retired rows included, each with its `position`. */
  rows: RuleRow[];
  byId: Map<string, RuleRow>;
  columns: Record<string, ValueType>;
  bands: boolean;
  /** The tables that a union is made of. */
  members: string[];
}

/** One way in which a check looks at a group of dice. */
export type DiceRead =
  { by: "sum" | "highest" | "lowest" } | { by: "count"; test: (env: Env, face: number) => boolean };

export type ValueType = {
  optional?: boolean;
  /** What an absent value reads as. */
  fallback?: Value;
  /** The settings that it can be, unchanged, so that a wrong value is blamed where it was typed. */
  settings?: string[];
} & (
  | { kind: "number" | "flag" | "none" | "broken" }
  | { kind: "text"; dice?: boolean | undefined }
  | { kind: "row" | "table"; table: RuleTable }
  | { kind: "list"; of: ValueType }
  | { kind: "map"; table: RuleTable; of: ValueType }
  | RecordType
  | { kind: "dice"; reads: DiceRead[]; bonus: () => Expr }
  | OpenType
);

export interface RecordType {
  kind: "record";
  fields: Record<string, ValueType>;
  /** Its declaration, which gives it a title. */
  field?: RecordField;
  /** In place of looking a field up, for a record whose fields are watched. */
  read?: (env: Env, record: Value, name: string) => Value;
  /** What a record of an encounter is. */
  role?: "entry" | "condition";
}

/** An actor, or a group of its values such as `derived`. Its members are compiled on demand. */
export interface OpenType {
  kind: "actor" | "group";
  member(holder: Expr, name: string, spelled: string): Expr;
  index?(holder: Expr, key: Expr): Expr;
}

export const NUMBER: ValueType = { kind: "number" };
export const TEXT: ValueType = { kind: "text" };
export const FLAG: ValueType = { kind: "flag" };
export const NONE: ValueType = { kind: "none", optional: true };
export const BROKEN: ValueType = { kind: "broken" };

export function optional(type: ValueType, isOptional: boolean | undefined = true): ValueType {
  return { ...type, optional: isOptional, fallback: undefined };
}

export function isScalar(type: ValueType): boolean {
  return ["number", "text", "flag", "row", "actor"].includes(type.kind);
}

export function describeType(type: ValueType): string {
  switch (type.kind) {
    case "row":
      return `a row of ${type.table.id}`;
    case "flag":
      return "true or false";
    case "text":
    case "dice":
      return type.kind;
    case "none":
      return "empty";
    case "actor":
      return "an actor";
    case "group":
      return "a group of values";
    default:
      return `a ${type.kind}`;
  }
}

/** Whether every value of `given` is also one of `wanted`, emptiness aside. */
export function fits(given: ValueType, wanted: ValueType): boolean {
  if (given.kind === "none" || given.kind === "broken" || wanted.kind === "broken") return true;
  if (given.kind === "row" && wanted.kind === "row") {
    return given.table === wanted.table || wanted.table.members.includes(given.table.id);
  }
  if (given.kind === "list" && wanted.kind === "list") return fits(given.of, wanted.of);
  if (given.kind === "map" && wanted.kind === "map") {
    return given.table === wanted.table && fits(given.of, wanted.of);
  }
  if (given.kind === "record" && wanted.kind === "record") {
    return Object.entries(wanted.fields).every(([name, field]) => {
      const offered = given.fields[name];
      return offered ? fits(offered, field) : mayBeOmitted(field);
    });
  }
  return given.kind === wanted.kind && isScalar(given);
}

export function mayBeOmitted(type: ValueType): boolean {
  return type.optional === true || type.fallback !== undefined;
}
