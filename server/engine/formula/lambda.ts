import type { Value } from "../values.ts";
import type { Entries, Entry } from "./entries.ts";
import { type Env, spend } from "./env.ts";
import type { Expr } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import { type CompileNode, child, type Node } from "./parse.ts";
import { type LoopVariable, type Scope, withLocal } from "./scope.ts";

type EntryTypes = Pick<Entries, "valueType" | "keyType">;

/** A scope in which an entry and its key have names, and the way to put one in hand. */
export interface Iteration {
  scope: Scope;
  enter: (entry: Entry) => void;
}

export function iteration(
  outer: Scope,
  types: EntryTypes,
  [valueName, keyName]: string[] = ["it", "key"],
): Iteration {
  const value: LoopVariable = { value: undefined };
  const key: LoopVariable = { value: undefined };
  let scope = outer;
  if (valueName) scope = withLocal(scope, valueName, types.valueType, value);
  if (keyName) scope = withLocal(scope, keyName, types.keyType, key);
  return {
    scope,
    enter(entry) {
      value.value = entry[0];
      key.value = entry[1];
    },
  };
}

export interface Lambda {
  body: Expr;
  call: (env: Env, entry: Entry) => Value;
}

/** `x => ...` or `(x, key) => ...` */
export function compileLambda(
  node: Node,
  types: EntryTypes,
  outer: Scope,
  compile: CompileNode,
): Lambda {
  if (node.type !== "BinaryExpression" || node.operator !== "=>") throw notALambda();
  const head = child(node.left);
  const parameters = head.type === "SequenceExpression" ? head.expressions.map(child) : [head];
  if (parameters.length > 2) throw notALambda();
  const names = parameters.map((parameter) => {
    if (parameter.type !== "Identifier") throw notALambda();
    return parameter.name;
  });
  const { scope, enter } = iteration(outer, types, names);
  const body = compile(child(node.right), scope);
  return {
    body,
    call(env, entry) {
      spend(env, body.size);
      enter(entry);
      return body.run(env);
    },
  };
}

function notALambda(): Mistake {
  return new Mistake('Name each entry and say what to do with it, as in "x => x > 2".');
}
