import type { Value } from "../values.ts";
import { type Entries, type Entry, entriesOf } from "./entries.ts";
import type { Env } from "./env.ts";
import { combine, constant, type Expr, expectType } from "./expr.ts";
import { compileLambda, type Lambda } from "./lambda.ts";
import { Mistake } from "./mistake.ts";
import { finite } from "./operators.ts";
import type { CompileNode, Node } from "./parse.ts";
import type { Scope } from "./scope.ts";
import { FLAG, isScalar, NUMBER, optional, type ValueType } from "./types.ts";

type Step = (entry: Entry) => Value;

interface Collector {
  /** What `x => ...` must give. Without one, a test holds for all, and a value is the entry. */
  step: "test" | "number" | "value";
  needsStep?: boolean;
  type: (entry: ValueType, step: ValueType) => ValueType;
  run: (entries: Entry[], step: Step) => Value;
}

function numbers(reduce: (values: number[]) => Value, type: ValueType = NUMBER): Collector {
  return {
    step: "number",
    type: () => type,
    run: (entries, step) => reduce(entries.map(step) as number[]),
  };
}

function tested(type: Collector["type"], run: Collector["run"], needsStep: boolean): Collector {
  return { step: "test", type, run, needsStep };
}

const sum = (values: number[]): number => finite(values.reduce((total, value) => total + value, 0));
const sorted = (values: number[]): number[] => values.toSorted((left, right) => right - left);
const listOf = (of: ValueType): ValueType => ({ kind: "list", of });
const maybeOne = (entry: ValueType): ValueType => optional(entry);

export const COLLECTORS = new Map<string, Collector>([
  ["sum", numbers(sum)],
  ["highest", numbers((values) => sorted(values).at(0) ?? 0)],
  ["lowest", numbers((values) => sorted(values).at(-1) ?? 0)],
  ["sorted", numbers(sorted, listOf(NUMBER))],
  [
    "count",
    tested(
      () => NUMBER,
      (entries, test) => entries.filter(test).length,
      false,
    ),
  ],
  [
    "any",
    tested(
      () => FLAG,
      (entries, test) => entries.some(test),
      true,
    ),
  ],
  [
    "all",
    tested(
      () => FLAG,
      (entries, test) => entries.every(test),
      true,
    ),
  ],
  ["first", tested(maybeOne, (entries, test) => entries.find(test)?.[0], false)],
  ["last", tested(maybeOne, (entries, test) => entries.findLast(test)?.[0], false)],
  ["filter", tested(listOf, (entries, test) => entries.filter(test).map(([value]) => value), true)],
  [
    "each",
    {
      step: "value",
      needsStep: true,
      type: (_entry, step) => listOf(step),
      run: (entries, step) => entries.map(step),
    },
  ],
]);

export interface CollectorCall {
  name: string;
  collector: Collector;
  source: Expr;
  stepNode: Node | undefined;
}

export function compileCollector(call: CollectorCall, scope: Scope, compile: CompileNode): Expr {
  const { name, collector, source, stepNode } = call;
  if (source.type.kind === "dice") return compileDiceRead(call, scope, compile);
  if (collector.needsStep && !stepNode) {
    throw new Mistake(`${name}() needs a second part, as in ${name}(list, x => ...).`, name);
  }
  const entries = entriesOf(source, `The first part of ${name}()`);
  const step = stepNode
    ? compileLambda(stepNode, entries, scope, compile)
    : plainStep(collector, entries);
  checkStep(call, step.body);
  const whole = combine(
    collector.type(entries.valueType, step.body.type),
    [source, step.body],
    (env) => collector.run(entries.list(env), (entry) => step.call(env, entry)),
  );
  const isFixed = whole.reads.size === 0 && !whole.rolled && scope.locals.size === 0;
  return isFixed ? workedOutOnce(whole) : whole;
}

/** For a pass over a table that depends on nothing but the rules. */
function workedOutOnce(expr: Expr): Expr {
  let known: { value: Value } | undefined;
  function run(env: Env): Value {
    known ??= { value: expr.run(env) };
    return known.value;
  }
  return { ...expr, run };
}

function plainStep(collector: Collector, entries: Entries): Lambda {
  if (collector.step === "test") return { body: constant(FLAG, true), call: () => true };
  return { body: constant(entries.valueType, undefined), call: (_env, [value]) => value };
}

function checkStep({ name, collector }: CollectorCall, body: Expr): void {
  if (collector.step === "test") expectType(body, FLAG, `The test in ${name}()`);
  else if (collector.step === "number") expectType(body, NUMBER, `Each entry in ${name}()`);
  else if (!isScalar(body.type) || body.type.optional) {
    throw new Mistake(`${name}() makes a list of single values, none of them empty.`, name);
  }
}

/** Notes each way in which dice are read, so that odds can group the faces that look alike. */
function compileDiceRead(call: CollectorCall, scope: Scope, compile: CompileNode): Expr {
  const { name, collector, source, stepNode } = call;
  const reads = source.type.kind === "dice" ? source.type.reads : [];
  const faces = (env: Env): number[] => source.run(env) as number[];

  if ((name === "sum" || name === "highest" || name === "lowest") && !stepNode) {
    reads.push({ by: name });
    const entries = (env: Env): Entry[] => faces(env).map((face, index) => [face, index]);
    return combine(NUMBER, [source], (env) => collector.run(entries(env), ([face]) => face));
  }
  if (name !== "count") {
    throw new Mistake(
      "Dice are read by sum(), total(), highest(), lowest() or count(dice, d => test).",
      name,
    );
  }
  if (!stepNode) {
    reads.push({ by: "count", test: () => true });
    return combine(NUMBER, [source], (env) => faces(env).length);
  }

  const types = { valueType: NUMBER, keyType: { kind: "none", optional: true } as const };
  const step = compileLambda(stepNode, types, { ...scope, locals: new Map() }, compile);
  checkStep(call, step.body);
  if (step.body.rolled) throw new Mistake("A test of dice cannot depend on other dice.", name);
  const test = (env: Env, face: number): boolean => step.call(env, [face, 0]) === true;
  reads.push({ by: "count", test });
  return combine(
    NUMBER,
    [source, step.body],
    (env) => faces(env).filter((face) => test(env, face)).length,
  );
}
