import type jsep from "jsep";
import type { FormulaSource } from "../format/common.ts";
import { NUMBER_WORDS } from "../nearest.ts";
import { COLLECTORS, compileCollector } from "./collections.ts";
import { combine, constant, type Expr, MAX_DEPTH, TOO_DEEP, unify } from "./expr.ts";
import { FUNCTIONS } from "./functions.ts";
import { readIndex, readMember } from "./members.ts";
import { FollowOnMistake, Mistake, unknownName } from "./mistake.ts";
import { compileBinary, compileUnary } from "./operators.ts";
import { child, type Node, parse, spell } from "./parse.ts";
import type { Scope } from "./scope.ts";
import { FLAG, isScalar, NONE, NUMBER, TEXT } from "./types.ts";

export function compileFormula(source: FormulaSource, scope: Scope): Expr {
  return typeof source === "string" ? compileNode(parse(source), scope) : literal(source);
}

// Named values are compiled on first use, so nesting runs across formulas.
let nesting = 0;

export function compileNode(node: Node, scope: Scope): Expr {
  if (nesting > MAX_DEPTH) throw new Mistake(TOO_DEEP);
  nesting += 1;
  try {
    return compileAllowed(node, scope);
  } finally {
    nesting -= 1;
  }
}

function compileAllowed(node: Node, scope: Scope): Expr {
  switch (node.type) {
    case "Literal":
      return literal(node.value);
    case "Identifier":
      return compileName(node.name, scope);
    case "MemberExpression":
      return compileMember(node, scope);
    case "ArrayExpression":
      return compileList(node, scope);
    case "UnaryExpression":
      return compileUnary(node, scope, compileNode);
    case "BinaryExpression":
      return compileBinary(node, scope, compileNode);
    case "CallExpression":
      return compileCall(node, scope);
    case "ConditionalExpression":
      throw new Mistake('Write "if(test, a, b)" in place of "test ? a : b".', "?");
    default:
      throw new Mistake("A formula is one value. Is an operator missing, or a quote around text?");
  }
}

function literal(value: jsep.Literal["value"]): Expr {
  if (typeof value === "string") return { ...constant(TEXT, value), literals: [value] };
  if (typeof value === "boolean") return constant(FLAG, value);
  if (typeof value !== "number") throw new Mistake('The empty value is "none".', "null", "none");
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) throw new Mistake("This number is too large.");
  return constant(NUMBER, value);
}

function resolved(expr: Expr): Expr {
  if (expr.type.kind === "broken") throw new FollowOnMistake();
  return expr;
}

function compileName(name: string, scope: Scope): Expr {
  if (name === "none") return constant(NONE, undefined);
  const local = scope.locals.get(name);
  if (local) return resolved(local);
  const binding = scope.names.get(name);
  if (typeof binding === "function") return resolved(binding());
  if (binding) throw new Mistake(`Say which one is meant, as in "${name}.NAME".`, name);
  const known = [...scope.locals.keys(), ...scope.names.keys()];
  const message = `Nothing here is called "${name}".`;
  const number = NUMBER_WORDS.indexOf(name);
  throw number < 0 ? unknownName(message, name, known) : new Mistake(message, name, `${number}`);
}

function compileMember(node: jsep.MemberExpression, scope: Scope): Expr {
  const [holder, property] = [child(node.object), child(node.property)];
  const spelled = spell(holder);
  if (node.computed) {
    return readIndex(compileNode(holder, scope), compileNode(property, scope), spelled);
  }
  const name = spell(property);
  const isGlobal = holder.type === "Identifier" && !scope.locals.has(spelled);
  const group = isGlobal ? scope.names.get(spelled) : undefined;
  if (!(group instanceof Map)) return readMember(compileNode(holder, scope), name, spelled);
  const binding = group.get(name);
  if (!binding) throw unknownName(`"${spelled}" has no "${name}".`, name, group.keys());
  return resolved(binding());
}

function compileList(node: jsep.ArrayExpression, scope: Scope): Expr {
  const items = node.elements.map((element) => compileNode(child(element), scope));
  if (items.some((item) => !isScalar(item.type) || item.type.optional)) {
    throw new Mistake("A written list holds single values, none of them empty.", "[");
  }
  const { type, literals } = unify(items);
  const list = combine({ kind: "list", of: type }, items, (env) =>
    items.map((item) => item.run(env)),
  );
  return { ...list, literals };
}

function compileCall(node: jsep.CallExpression, scope: Scope): Expr {
  const name = spell(child(node.callee));
  const args = node.arguments.map(child);
  const builtin = FUNCTIONS.get(name);
  if (builtin)
    return builtin(
      args.map((arg) => compileNode(arg, scope)),
      name,
    );

  const collector = COLLECTORS.get(name);
  if (!collector) {
    const known = [...FUNCTIONS.keys(), ...COLLECTORS.keys()];
    throw unknownName(`There is no function called "${name}".`, name, known);
  }
  const [sourceNode, stepNode, ...extra] = args;
  if (!sourceNode || extra.length > 0) {
    throw new Mistake(`${name}() takes a list, and what to do with each entry.`, name);
  }
  const source = compileNode(sourceNode, scope);
  return compileCollector({ name, collector, source, stepNode }, scope, compileNode);
}
