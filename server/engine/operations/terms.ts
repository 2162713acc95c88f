import { RuleError, type Violation } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import type { OperationProgram } from "../program/compile-operation.ts";
import type { Balances } from "../values.ts";
import { readInput } from "./input.ts";

import type { OperationRequest } from "./run.ts";

export function environment(
  { source }: OperationProgram,
  request: OperationRequest,
  pickedFrom = request.sheet,
): Env {
  const input = request.input && readInput(source.input ?? {}, request.input, pickedFrom);
  const { sheet, balances, today, rolled } = request;
  return createEnv({ sheet, balances, today, input, rolled: { ...rolled } });
}

export function price(program: OperationProgram, env: Env): Balances {
  const cost: Balances = {};
  for (const [id, formula] of Object.entries(program.cost)) {
    const amount = formula.run(env) as number;
    if (!Number.isInteger(amount))
      throw new RuleError(`The rules price this at ${amount}, which is not whole.`);
    if (amount !== 0) cost[id] = amount;
  }
  return cost;
}

export function findShortfalls(game: Game, cost: Balances, balances: Balances): Violation[] {
  return game.currencies.flatMap(({ id, label }) => {
    const [needed, held] = [cost[id] ?? 0, balances[id] ?? 0];
    const message = `This costs ${needed} ${label}, and the character has ${held}.`;
    return needed > held ? [{ rule: "balance", field: null, message }] : [];
  });
}
