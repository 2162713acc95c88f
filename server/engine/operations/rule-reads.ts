// What the parts of an operation rest on, where its compiled formulas do not keep that apart.

import type { ValueSource } from "../format/common.ts";
import type { Game } from "../format/game.ts";
import { Site } from "../formula/site.ts";
import type { ValueType } from "../formula/types.ts";
import { programOf } from "../program.ts";
import type { CheckUseProgram, OperationProgram } from "./compile-operation.ts";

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

const givenInputs = new WeakMap<CheckUseProgram, GivenInput[]>();

export function inputsOf(program: OperationProgram, use: CheckUseProgram): GivenInput[] {
  function leaves(source: ValueSource, type: ValueType | undefined, path: string[]): GivenInput[] {
    if (!type) return [];
    if (typeof source !== "object") {
      const { reads } = new Site([]).value(source, program.scope, type);
      return [{ input: path.join("."), reads: [...reads] }];
    }
    return Object.entries(source).flatMap(([name, part]) =>
      leaves(part, type.kind === "record" ? type.fields[name] : undefined, [...path, name]),
    );
  }
  const written = program.source.checks?.[use.id]?.with ?? {};
  const inputs = givenInputs.get(use) ?? leaves(written, use.check.input, []);
  givenInputs.set(use, inputs);
  return inputs;
}
