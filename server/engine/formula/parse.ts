import jsep from "jsep";
import type { Expr } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import type { Scope } from "./scope.ts";

const MAX_LENGTH = 1000;

jsep.addBinaryOp("=>", 0.5, true);
jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);
jsep.addBinaryOp("in", 7);
jsep.addBinaryOp("??", 12);
jsep.addUnaryOp("not");
// Parsed only so that the mistake can be named.
jsep.addBinaryOp("=", 6);

export type Node = jsep.CoreExpression;

export function parse(source: string): Node {
  if (source.length > MAX_LENGTH) {
    throw new Mistake(`A formula holds at most ${MAX_LENGTH} letters. Split it into named values.`);
  }
  if (source.trim() === "") throw new Mistake("This formula is empty.");
  try {
    return jsep(source) as Node;
  } catch (error) {
    const { index } = error as { index?: number };
    const rest = source.slice(index).trim();
    if (rest === "") {
      throw new Mistake("This formula ends too soon: a value, bracket or quote is missing.");
    }
    const near = rest.slice(0, 20);
    throw new Mistake(`This formula cannot be read from "${near}" on.`, near);
  }
}

/** jsep types a node's children loosely. */
export function child(node: jsep.Expression | null | undefined): Node {
  if (!node) throw new Mistake("A value is missing here.");
  return node as Node;
}

/** How a node reads in a message. */
export function spell(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return node.raw;
  if (node.type === "CallExpression") return `${spell(child(node.callee))}(...)`;
  if (node.type !== "MemberExpression") return "(...)";
  const [holder, name] = [spell(child(node.object)), spell(child(node.property))];
  return node.computed ? `${holder}[${name}]` : `${holder}.${name}`;
}

/** Compiles a part of a formula. Passed down, so that the parts need not import the whole. */
export type CompileNode = (node: Node, scope: Scope) => Expr;
