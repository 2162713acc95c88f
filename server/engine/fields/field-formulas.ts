import type { Field, Fields } from "../format/field.ts";
import { createEnv, type Env, present } from "../formula/env.ts";
import { type Expr, fact } from "../formula/expr.ts";
import { iteration } from "../formula/lambda.ts";
import { unknownName } from "../formula/mistake.ts";
import { type Binding, extend, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { FLAG, NONE, optional, type RuleTable, type ValueType } from "../formula/types.ts";
import { member, type Value } from "../values.ts";
import { findFieldViolations } from "./violations.ts";

/** The formulas that stand inside fields, by the field that holds them. */
export interface FieldFormulas {
  tables: Map<string, RuleTable>;
  base: Scope;
  offers: Map<Field, (env: Env, choice: Value) => boolean>;
  /** Each reads its record as `env.input`. */
  titles: Map<Field, Expr>;
  notes: Map<Field, (choice: Value) => string>;
}

export function compileFields(
  fields: Fields | undefined,
  types: ValueType,
  scope: Scope,
  into: FieldFormulas,
  site: Site,
): void {
  for (const [name, field] of Object.entries(fields ?? {})) {
    const type = types.kind === "record" ? types.fields[name] : undefined;
    if (type) compileField(field, type, scope, into, site.at(name));
  }
}

function compileField(
  field: Field,
  type: ValueType,
  scope: Scope,
  into: FieldFormulas,
  site: Site,
): void {
  if (type.kind === "broken") return;
  checkDeclaration(field, into.tables, site);
  if ((field.type === "choice" || field.type === "entry") && field.offer !== undefined) {
    const each = iteration(scope, { valueType: optional(type, false), keyType: NONE }, ["it"]);
    const test = site.at("offer").formula(field.offer, each.scope, FLAG);
    into.offers.set(field, (env, choice) => {
      each.enter([choice, 0]);
      return test.run(env) === true;
    });
  }
  if (field.type === "choice" && field.note !== undefined) {
    const each = iteration(into.base, { valueType: optional(type, false), keyType: NONE }, ["it"]);
    const note = site.at("note").template(field.note, each.scope);
    into.notes.set(field, (choice) => {
      each.enter([choice, 0]);
      return String(note.run(createEnv({})));
    });
  }
  if ((field.type === "list" || field.type === "map") && "of" in type) {
    compileField(field.of, type.of, scope, into, site.at("of"));
  }
  if (field.type === "record" && type.kind === "record") {
    compileFields(field.fields, type, scope, into, site.at("fields"));
    if (field.title === undefined) return;
    const own = extend(into.base, ownFields(type.fields));
    into.titles.set(field, site.at("title").template(field.title, own));
  }
}

/** A record's fields by name, read from `env.input`. */
export function ownFields(types: Record<string, ValueType>): [string, Binding][] {
  return Object.entries(types).map(([name, type]) => [
    name,
    () => fact(type, name, (env) => present(member(env.input, name), type, name)),
  ]);
}

function checkDeclaration(field: Field, tables: Map<string, RuleTable>, site: Site): void {
  if (
    (field.type === "number" || field.type === "list") &&
    (field.min ?? 0) > (field.max ?? Infinity)
  ) {
    site.at("max").report('"max" is below "min", which is 0 unless given.');
  }
  if (field.type === "map" && field.group_by) {
    const columns = Object.keys(tables.get(field.table)?.columns ?? {});
    if (!columns.includes(field.group_by)) {
      const message = `The table ${field.table} has no column "${field.group_by}".`;
      site.at("group_by").report(unknownName(message, field.group_by, columns));
    }
  }
  if (field.default === undefined) return;
  const place = { path: "default", label: "The default" };
  for (const { message } of findFieldViolations(tables, field, field.default as Value, place)) {
    const { default: row } = field;
    const rows = field.type === "choice" ? tables.get(field.table)?.byId : undefined;
    const isUnknownRow = rows && typeof row === "string";
    site.at("default").report(isUnknownRow ? unknownName(message, row, rows.keys()) : message);
  }
}
