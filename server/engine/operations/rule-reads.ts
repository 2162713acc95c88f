// What the parts of an operation rest on, where its compiled formulas do not keep that apart.

import type { ValueSource } from "../format/common.ts";
import type { Game } from "../format/game.ts";
import type { Expr } from "../formula/expr.ts";
import type { Scope } from "../formula/scope.ts";
import { Site } from "../formula/site.ts";
import type { ValueType } from "../formula/types.ts";
import type { CheckUseProgram, OperationProgram } from "../program/compile-operation.ts";
import { programOf } from "../program/index.ts";

/** What one of its `requires`, or else a gate, reads in its rule and its message. */
export function readsOfRule(
  game: Game,
  program: OperationProgram,
  rule: string,
): string[] | undefined {
  const isIt = ({ id }: { id: string }): boolean => id === rule;
  const own = program.requires.find(isIt);
  const compiled = own ?? programOf(game).sheet.gates.find(isIt);
  if (!compiled) return undefined;
  const source = own ? program.source.requires?.[rule] : game.gates.find(isIt);
  const each = new Site([]).formula(source?.each ?? 0, program.scope);
  return [compiled.holds, compiled.message, each].flatMap(({ reads }) => [...reads]);
}

/** One input of a check, as a dotted path such as `actor.stats`, and what it was filled from. */
export interface GivenInput {
  input: string;
  reads: string[];
}

/** Each single value that a `with` gives, by its dotted path. Its mistakes are reported elsewhere. */
export function leavesOf(
  source: ValueSource,
  scope: Scope,
  type: ValueType | undefined,
  path: string[] = [],
): { input: string; expr: Expr }[] {
  if (!type) return [];
  if (typeof source !== "object") {
    return [{ input: path.join("."), expr: new Site([]).value(source, scope, type) }];
  }
  return Object.entries(source).flatMap(([name, part]) =>
    leavesOf(part, scope, type.kind === "record" ? type.fields[name] : undefined, [...path, name]),
  );
}

const givenInputs = new WeakMap<CheckUseProgram, GivenInput[]>();

export function inputsOf(program: OperationProgram, use: CheckUseProgram): GivenInput[] {
  const written = program.source.checks?.[use.id]?.with ?? {};
  const inputs =
    givenInputs.get(use) ??
    leavesOf(written, program.scope, use.check.input).map(({ input, expr }) => ({
      input,
      reads: [...expr.reads],
    }));
  givenInputs.set(use, inputs);
  return inputs;
}
