import { MissingValue } from "../errors.ts";
import type { RuleRow } from "../format/game.ts";
import { member, type Value, type Values } from "../values.ts";
import { type Env, present } from "./env.ts";
import { combine, constant, type Expr, expectType } from "./expr.ts";
import { FollowOnMistake, Mismatch, Mistake, requireRow, unknownName } from "./mistake.ts";
import {
  describeType,
  optional,
  type RecordType,
  type RuleTable,
  TEXT,
  type ValueType,
} from "./types.ts";

function rowOf(table: RuleTable, id: Value): RuleRow {
  const row = table.byId.get(id as string);
  if (!row) throw new MissingValue(`The rules have no "${id}" among ${table.label}.`);
  return row;
}

export function memberType(holder: ValueType, name: string, spelled: string): ValueType {
  if (holder.kind === "map") {
    requireRow(holder.table, name);
    return holder.of;
  }
  if (holder.kind !== "record" && holder.kind !== "row") {
    throw new Mistake(`"${spelled}" is ${describeType(holder)}, so it has no "${name}".`, name);
  }
  const members = holder.kind === "record" ? holder.fields : holder.table.columns;
  const type = Object.hasOwn(members, name) ? members[name] : undefined;
  if (!type) throw unknownName(`"${spelled}" has no "${name}".`, name, Object.keys(members));
  if (type.kind === "broken") throw new FollowOnMistake();
  return type;
}

function readerOf(holder: ValueType, name: string): NonNullable<RecordType["read"]> {
  if (holder.kind === "row") return (_env, id) => rowOf(holder.table, id)[name] as Value;
  return (holder.kind === "record" && holder.read) || ((_env, value) => member(value, name));
}

/** `holder.name` */
export function readMember(holder: Expr, name: string, spelled: string): Expr {
  const source = holder.type;
  if (source.kind === "table") {
    requireRow(source.table, name);
    return constant({ kind: "row", table: source.table }, name);
  }
  if ("member" in source) return source.member(holder, name, spelled);
  const type = memberType(source, name, spelled);
  const read = readerOf(source, name);
  const [fullName, absent] = [`${spelled}.${name}`, type.kind === "list" ? [] : undefined];
  const { run } = holder;
  const expr = combine(through(source, type), [holder], (env) => {
    const value = run(env);
    return value === undefined
      ? absent
      : (read(env, value, name) ?? present(undefined, type, fullName));
  });
  if (source.kind === "row") return asCell(expr, holder, source.table, name);
  if (!holder.path) return expr;
  const path = `${holder.path}.${name}`;
  return { ...expr, path, reads: new Set([path]) };
}

function asCell(expr: Expr, row: Expr, table: RuleTable, column: string): Expr {
  const isZero = (each: RuleRow): boolean =>
    (each[column] ?? table.columns[column]?.fallback) === 0;
  if (column === "position" || !table.rows.some(isZero)) return expr;
  return { ...expr, cell: (env) => [table.id, String(row.run(env)), column] };
}

/** `holder[key]` */
export function readIndex(holder: Expr, key: Expr, spelled: string): Expr {
  const source = holder.type;
  if (source.kind === "table") {
    const { id, rows, byId } = source.table;
    if (!["row", "text", "number"].includes(key.type.kind)) {
      throw new Mismatch(`A row of ${id} is found by its id or its position.`, [TEXT, key.type]);
    }
    return combine({ kind: "row", table: source.table, optional: true }, [key], (env) => {
      const wanted = key.run(env);
      return (typeof wanted === "number" ? rows[wanted] : byId.get(wanted as string))?.id;
    });
  }
  if ("member" in source && source.index) return source.index(holder, key);
  if (source.kind !== "map") {
    throw new Mistake(`"${spelled}" is ${describeType(source)}. Only a map or a table takes [ ].`);
  }
  expectType(key, { kind: "row", table: source.table, optional: true }, `The key of "${spelled}"`);
  const type = through(key.type, through(source, source.of));
  return combine(type, [holder, key], (env) => {
    const [map, id] = [holder.run(env), key.run(env)];
    if (map === undefined || id === undefined) return type.kind === "list" ? [] : undefined;
    return present(member(map, id as string), source.of, `${spelled}.${id}`);
  });
}

/** What is read from something that can be empty can be empty too. A list is then just short. */
export function through(holder: ValueType, type: ValueType): ValueType {
  return holder.optional && type.kind !== "list" ? optional(type) : type;
}

/** A watched record as a plain one, for something that takes it whole. Only what it wants is read. */
export function asPlain(expr: Expr, wanted: ValueType): Expr {
  const [given, taken] = [expr.type, wanted].map((type) => (type.kind === "list" ? type.of : type));
  if (given?.kind !== "record" || taken?.kind !== "record" || !given.read || taken.read)
    return expr;
  const { read } = given;
  const names = Object.keys(taken.fields).filter((name) => name in given.fields);
  const open = (env: Env, record: Value): Value => {
    if (record === undefined) return undefined;
    const plain: Values = {};
    for (const name of names) plain[name] = read(env, record, name);
    return plain;
  };
  return combine(optional(wanted, expr.type.optional === true), [expr], (env) => {
    const value = expr.run(env);
    return Array.isArray(value) ? value.map((record) => open(env, record)) : open(env, value);
  });
}
