import type { PathStep } from "../edits.ts";
import { RuleError } from "../errors.ts";
import { trackContent } from "../fields/violations.ts";
import type { Field } from "../format/field.ts";
import { compileNode } from "../formula/compile.ts";
import type { Env } from "../formula/env.ts";
import { type Expr, expectType } from "../formula/expr.ts";
import { memberType } from "../formula/members.ts";
import { FollowOnMistake, Mistake, unknownName } from "../formula/mistake.ts";
import { child, type Node, spell } from "../formula/parse.ts";
import type { Scope } from "../formula/scope.ts";
import { optional, type ValueType } from "../formula/types.ts";
import { member, type Value } from "../values.ts";
import type { SheetProgram } from "./compile-sheet.ts";

/** The fields that effects can change. */
export type Places = Pick<SheetProgram, "fields" | "types">;

/** A place on the sheet that an effect changes, such as `stats[input.target]`. */
export interface SheetPlace {
  field: Field;
  type: ValueType;
  path: (env: Env) => PathStep[];
  /** The sheet's field that it is in, and the formulas that pick it out. */
  root: string;
  keys: Expr[];
}

export function compilePlace(node: Node, sheet: Places, scope: Scope): SheetPlace {
  if (node.type === "Identifier") return rootPlace(node.name, sheet);
  if (node.type !== "MemberExpression") throw new Mistake("Name a place on the sheet here.");
  const holder = compilePlace(child(node.object), sheet, scope);
  const spelled = spell(child(node.object));
  if (node.computed) return pickedPlace(holder, child(node.property), scope, spelled);

  const name = spell(child(node.property));
  const type = memberType(holder.type, name, spelled);
  const field =
    holder.field.type === "record" ? holder.field.fields[name] : entryField(holder.field);
  if (!field) throw new Mistake(`"${name}" is not something that an effect can change.`, name);
  return { ...holder, field, type, path: (env) => [...holder.path(env), name] };
}

function rootPlace(name: string, { fields, types }: Places): SheetPlace {
  const [field, type] = Object.hasOwn(fields, name) ? [fields[name], types[name]] : [];
  if (!field || !type)
    throw unknownName(`The sheet has no field "${name}".`, name, Object.keys(fields));
  if (type.kind === "broken") throw new FollowOnMistake();
  return { field, type, path: () => [name], root: name, keys: [] };
}

export function entryField(holder: Field): Field | undefined {
  const content = holder.type === "track" ? trackContent(holder.marks) : holder;
  return "of" in content ? content.of : undefined;
}

/** A map's entry by its row, or a list's record by itself. */
function pickedPlace(holder: SheetPlace, keyNode: Node, scope: Scope, spelled: string): SheetPlace {
  const source = holder.type;
  const field = entryField(holder.field);
  const picksRecord = source.kind === "list" && source.of.kind === "record";
  if (!field || !(source.kind === "map" || (source.kind === "list" && picksRecord))) {
    throw new Mistake(`Only a map or a list of records takes [ ], and "${spelled}" is neither.`);
  }
  const keyType: ValueType =
    source.kind === "map" ? { kind: "row", table: source.table } : source.of;
  const key = expectType(compileNode(keyNode, scope), optional(keyType), `The key of "${spelled}"`);
  const step = (value: Value): PathStep => {
    if (value === undefined) throw new RuleError(`Nothing was picked from "${spelled}".`);
    return picksRecord ? { id: member(value, "id") as string } : (value as string);
  };
  return {
    field,
    type: source.of,
    path: (env) => [...holder.path(env), step(key.run(env))],
    root: holder.root,
    keys: [...holder.keys, key],
  };
}
