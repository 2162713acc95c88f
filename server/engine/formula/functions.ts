import { fold } from "../fold.ts";
import { asList, type Value } from "../values.ts";
import { type Env, spend } from "./env.ts";
import { combine, type Expr, expectType, unify } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import { print } from "./print.ts";
import { FLAG, isScalar, NUMBER, TEXT, type ValueType } from "./types.ts";

/** A function whose arguments are all plain values. */
type Builtin = (args: Expr[], name: string) => Expr;

function numeric(least: number, most: number, work: (...numbers: number[]) => number): Builtin {
  return (args, name) => {
    if (args.length < least || args.length > most) {
      const count = least === most ? `${least}` : `at least ${least}`;
      throw new Mistake(`${name}() takes ${count} number${most > 1 ? "s" : ""}.`, name);
    }
    for (const arg of args) expectType(arg, NUMBER, `What ${name}() is given`);
    return combine(NUMBER, args, (env) => work(...args.map((arg) => arg.run(env) as number)) + 0);
  };
}

function rounding(work: (value: number) => number): Builtin {
  return (args, name) => ({ ...numeric(1, 1, work)(args, name), fractional: false });
}

function choose(args: Expr[]): Expr {
  const last = args.at(-1);
  if (!last || args.length < 3 || args.length % 2 === 0) {
    throw new Mistake(
      "if() takes a test, its value, and a last value for when no test holds.",
      "if",
    );
  }
  const branches = args.flatMap((test, index) => {
    const value = args[index + 1];
    return index % 2 === 0 && value ? [{ test: expectType(test, FLAG, "A test"), value }] : [];
  });
  const { type, literals } = unify([...branches.map((branch) => branch.value), last]);
  const chosen = combine(type, args, (env) => {
    return (branches.find((branch) => branch.test.run(env))?.value ?? last).run(env);
  });
  return { ...chosen, literals };
}

function has([value, ...extra]: Expr[]): Expr {
  if (!value || extra.length > 0) throw new Mistake("has() takes one value.", "has");
  return combine(FLAG, [value], (env) => value.run(env) !== undefined);
}

/** Letter case, accents and extra spaces make no difference to it. */
function textTest(test: (one: string, other: string) => boolean) {
  return (args: Expr[], name: string): Expr => {
    const [left, right] = args;
    if (!left || !right || args.length > 2) throw new Mistake(`${name}() takes two texts.`, name);
    for (const arg of args) expectType(arg, TEXT, `What ${name}() is given`);
    return combine(FLAG, args, (env) => {
      const [one, other] = [left.run(env) as string, right.run(env) as string];
      spend(env, Math.ceil((one.length + other.length) / 100));
      return test(fold(one), fold(other));
    });
  };
}

function signed([value, ...extra]: Expr[], name: string): Expr {
  if (!value || extra.length > 0) throw new Mistake(`${name}() takes one number.`, name);
  expectType(value, NUMBER, `What ${name}() is given`);
  return combine(TEXT, [value], (env) => {
    const number = value.run(env) as number;
    return (number < 0 ? "" : "+") + print(NUMBER, number);
  });
}

function unique([list, ...extra]: Expr[], name: string): Expr {
  if (list?.type.kind !== "list" || !isScalar(list.type.of) || extra.length > 0) {
    throw new Mistake(`${name}() takes one list of single values.`, name);
  }
  return combine(list.type, [list], (env) => {
    const entries = asList(list.run(env));
    spend(env, entries.length);
    return [...new Set(entries)];
  });
}

function total([dice, ...extra]: Expr[], name: string): Expr {
  if (dice?.type.kind !== "dice" || extra.length > 0) {
    throw new Mistake(`${name}() takes one group of dice.`, name);
  }
  dice.type.reads.push({ by: "sum" });
  const bonus = dice.type.bonus();
  return combine(NUMBER, [dice, bonus], (env) =>
    (dice.run(env) as number[]).reduce((sum, face) => sum + face, bonus.run(env) as number),
  );
}

function unnoted(env: Env, read: () => Value): Value {
  const { secrets } = env;
  env.secrets = undefined;
  try {
    return read();
  } finally {
    env.secrets = secrets;
  }
}

/** A watched record is read later, field by field. */
function revealedType(type: ValueType): ValueType {
  if (type.kind === "list") return { ...type, of: revealedType(type.of) };
  if (type.kind !== "record" || !type.read) return type;
  const { read } = type;
  return { ...type, read: (env, record, name) => unnoted(env, () => read(env, record, name)) };
}

function revealed([value, ...extra]: Expr[], name: string): Expr {
  if (!value || extra.length > 0) throw new Mistake(`${name}() takes one value.`, name);
  const shown = combine(revealedType(value.type), [value], (env) =>
    unnoted(env, () => value.run(env)),
  );
  return { ...shown, literals: value.literals };
}

function band([source, value, ...extra]: Expr[]): Expr {
  if (source?.type.kind !== "table" || !source.type.table.bands || !value || extra.length > 0) {
    throw new Mistake("band() takes a table that has `bands: true`, and a number.", "band");
  }
  expectType(value, NUMBER, "What band() looks up");
  const { table } = source.type;
  const bands = table.rows
    .filter((row) => !row.retired)
    .map((row) => ({
      id: row.id,
      from: (row.from as number | undefined) ?? -Infinity,
      to: (row.to as number | undefined) ?? Infinity,
    }));
  const open =
    bands.some((row) => row.from === -Infinity) && bands.some((row) => row.to === Infinity);
  return combine({ kind: "row", table, optional: !open }, [value], (env): Value => {
    const wanted = Math.floor(value.run(env) as number);
    return bands.find((row) => row.from <= wanted && wanted <= row.to)?.id;
  });
}

export const FUNCTIONS = new Map<string, Builtin>([
  ["floor", rounding(Math.floor)],
  ["ceil", rounding(Math.ceil)],
  ["round", rounding(Math.round)],
  ["abs", numeric(1, 1, Math.abs)],
  ["min", numeric(2, Infinity, Math.min)],
  ["max", numeric(2, Infinity, Math.max)],
  ["clamp", numeric(3, 3, (value, low, high) => Math.max(low, Math.min(value, high)))],
  ["if", choose],
  ["has", has],
  ["same_name", textTest((one, other) => one === other)],
  ["contains", textTest((text, part) => text.includes(part))],
  ["signed", signed],
  ["unique", unique],
  ["total", total],
  ["revealed", revealed],
  ["band", band],
]);
