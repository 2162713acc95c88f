import type jsep from "jsep";
import { RuleError } from "../errors.ts";
import { asList, sameValue, type Value } from "../values.ts";
import { entriesOf } from "./entries.ts";
import { spend } from "./env.ts";
import {
  accepts,
  combine,
  constant,
  type Expr,
  expectType,
  fixedValue,
  type TableCell,
  unify,
} from "./expr.ts";
import { Mismatch, Mistake } from "./mistake.ts";
import { type CompileNode, child, spell } from "./parse.ts";
import type { Scope } from "./scope.ts";
import { describeType, FLAG, isScalar, NUMBER, optional, type ValueType } from "./types.ts";

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
};

const DIVISION: typeof ARITHMETIC = {
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
};

const ORDER: Record<string, (left: number, right: number) => boolean> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

const RESPELLINGS: Record<string, string> = {
  "&&": "and",
  "||": "or",
  "!": "not",
  "=": "==",
  "===": "==",
  "!==": "!=",
};

const NO_NUMBER = "A formula in the rules divides by zero, or its result is too large.";

/** The 0 comes from the rules, and not from a sheet or an input. */
export class DivisionByZero extends RuleError {
  /** Where it was typed, if that is in a table. */
  readonly cell: TableCell | undefined;

  constructor(cell: TableCell | undefined) {
    super(NO_NUMBER);
    this.cell = cell;
  }
}

export function finite(value: number): number {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) throw new RuleError(NO_NUMBER);
  // Adding 0 turns -0 into 0.
  return value + 0;
}

export function compileUnary(node: jsep.UnaryExpression, scope: Scope, compile: CompileNode): Expr {
  if (!["not", "-", "+"].includes(node.operator)) throw unknownOperator(node.operator);
  const operand = compile(child(node.argument), scope);
  const role = `"${spell(child(node.argument))}"`;
  if (node.operator === "not") {
    expectType(operand, FLAG, role);
    return combine(FLAG, [operand], (env) => !operand.run(env));
  }
  expectType(operand, NUMBER, role);
  const sign = node.operator === "-" ? -1 : 1;
  return combine(NUMBER, [operand], (env) => finite(sign * (operand.run(env) as number)));
}

export function compileBinary(
  node: jsep.BinaryExpression,
  scope: Scope,
  compile: CompileNode,
): Expr {
  const { operator } = node;
  if (operator === "=>") throw new Mistake('"=>" belongs inside a function such as count().', "=>");
  const [left, right] = [compile(child(node.left), scope), compile(child(node.right), scope)];
  const both = (type: ValueType): Expr[] => [
    expectType(left, type, `"${spell(child(node.left))}"`),
    expectType(right, type, `"${spell(child(node.right))}"`),
  ];

  if (operator === "+" && left.type.kind === "list") return join(left, right);
  const calculate = ARITHMETIC[operator];
  if (calculate) {
    return combine(NUMBER, both(NUMBER), (env) =>
      finite(calculate(left.run(env) as number, right.run(env) as number)),
    );
  }
  const divide = DIVISION[operator];
  if (divide) {
    both(NUMBER);
    const result = division(left, right, divide);
    return operator === "/" ? { ...result, fractional: true } : result;
  }
  const compare = ORDER[operator];
  if (compare) {
    return combine(FLAG, both(NUMBER), (env) =>
      compare(left.run(env) as number, right.run(env) as number),
    );
  }
  switch (operator) {
    case "and":
      return combine(FLAG, both(FLAG), (env) => left.run(env) && right.run(env));
    case "or":
      return combine(FLAG, both(FLAG), (env) => left.run(env) || right.run(env));
    case "==":
    case "!=":
      return equality(left, right, operator === "==");
    case "in":
      return membership(left, right);
    case "??":
      return otherwise(left, right);
    default:
      throw unknownOperator(operator);
  }
}

function division(left: Expr, right: Expr, divide: (left: number, right: number) => number): Expr {
  const rulesGiveZero = right.cell !== undefined || fixedValue(right) === 0;
  const result = combine(NUMBER, [left, right], (env) => {
    const [amount, divisor] = [left.run(env) as number, right.run(env) as number];
    if (divisor === 0 && rulesGiveZero) throw new DivisionByZero(right.cell?.(env));
    return finite(divide(amount, divisor));
  });
  return rulesGiveZero ? { ...result, dividesByZero: true } : result;
}

function unknownOperator(operator: string): Mistake {
  return new Mistake(`Formulas have no "${operator}".`, operator, RESPELLINGS[operator]);
}

function expectComparable(left: Expr, right: Expr): void {
  const readable = [left, right].every(
    (expr) => !["dice", "table", "group"].includes(expr.type.kind),
  );
  if (readable && (accepts(left.type, right) || accepts(right.type, left))) return;
  const [first, second] = [describeType(left.type), describeType(right.type)];
  const message = `This compares ${first} with ${second}, which are never the same.`;
  throw new Mismatch(message, [left.type, right.type]);
}

function equality(left: Expr, right: Expr, wanted: boolean): Expr {
  expectComparable(left, right);
  return combine(FLAG, [left, right], (env) => {
    const value = left.run(env);
    if (typeof value === "object") spend(env, Object.keys(value).length);
    return sameValue(value, right.run(env)) === wanted;
  });
}

function membership(item: Expr, collection: Expr): Expr {
  if (collection.type.kind === "table" && isScalar(item.type)) {
    const { byId } = collection.type.table;
    return combine(FLAG, [item], (env) => byId.has(item.run(env) as string));
  }
  const entries = entriesOf(collection, 'What follows "in"');
  const entry = { ...constant(entries.valueType, undefined), literals: collection.literals };
  expectComparable(item, entry);
  return combine(FLAG, [item, collection], (env) => {
    const wanted = item.run(env);
    return entries.list(env).some(([value]) => sameValue(value, wanted));
  });
}

function otherwise(left: Expr, right: Expr): Expr {
  const { type, literals } = unify([left, right]);
  const run: Expr["run"] = (env) => left.run(env) ?? right.run(env);
  return { ...combine(optional(type, right.type.optional === true), [left, right], run), literals };
}

function join(left: Expr, right: Expr): Expr {
  const { type, literals } = unify([left, right]);
  const joined = combine(optional(type, false), [left, right], (env): Value => {
    const [head, tail] = [asList(left.run(env)), asList(right.run(env))];
    spend(env, head.length + tail.length);
    return [...head, ...tail];
  });
  return { ...joined, literals };
}
