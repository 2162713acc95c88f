import { type Expr, fixedValue, type TableCell } from "../../engine/formula/expr.ts";
import { DivisionByZero } from "../../engine/formula/operators.ts";
import { findGame, type Game, orRefusal, type Value } from "../../engine/index.ts";
import { playRulesOf } from "../../engine/procedure/index.ts";
import { watchedCopy } from "../../engine/program/index.ts";
import type { Path } from "../diagnostic.ts";
import { entryOf } from "../game/declarations.ts";
import { type Amount, amountAt } from "./amounts.ts";
import type { WorkLeft } from "./samples.ts";
import type { Trial } from "./trials.ts";

/** What went wrong with the formula at `path`. */
export type Failure = { path: Path } & (
  | { kind: "zero"; cell: TableCell | undefined }
  | { kind: "fraction" | "bounds"; amount: Amount; value: number }
);

/** A copy of a game whose formulas tell when they fail through a fault of the rules. */
export class Watch {
  readonly game: Game;
  /** By kind of sheet, the entries with a formula that looks as if it could fail, as `file/id`. */
  readonly doubted = new Map<string, Set<string>>();
  readonly #budget: WorkLeft;
  readonly #written: Game;
  #failure: Failure | undefined;

  constructor(game: Game, budget: WorkLeft) {
    this.#budget = budget;
    this.#written = game;
    this.game = watchedCopy(game, (expr, path) => this.#watched(expr, path));
    playRulesOf(this.game);
  }

  /** The first failure in a trial. Whatever else stops it is a refusal that a player could meet. */
  try(trial: Trial): Failure | undefined {
    this.#failure = undefined;
    orRefusal(() => trial(this.game));
    return this.#failure;
  }

  #watched(expr: Expr, path: Path): Expr {
    const group =
      path[0] === "group_sheets"
        ? findGame({ games: [this.#written] }, `${this.#written.id}.${path[1]}`)
        : undefined;
    const ownPath = group ? path.slice(2) : path;
    const amount = amountAt(group ?? this.#written, ownPath);
    const typed = amount ? this.#typedValues(expr) : [];
    const outOfBounds = typed.filter(
      (value) => amount && (value < amount.min || value > amount.max),
    );
    // What a check is given, and what it gives back, can become an amount elsewhere.
    const canBeAmount = amount || ownPath[0] === "checks" || ownPath[2] === "checks";
    if (expr.dividesByZero || (expr.fractional && canBeAmount) || outOfBounds.length > 0) {
      const { id } = group ?? this.#written;
      this.doubted.set(id, (this.doubted.get(id) ?? new Set<string>()).add(entryOf(ownPath)));
    }

    const judge = (result: Value): void => {
      for (const value of [result].flat()) {
        if (!amount || typeof value !== "number") continue;
        if (!Number.isInteger(value)) this.#failure ??= { path, kind: "fraction", amount, value };
        if (outOfBounds.includes(value)) this.#failure ??= { path, kind: "bounds", amount, value };
      }
    };
    const run: Expr["run"] = (env) => {
      const before = env.steps;
      try {
        const result = expr.run(env);
        judge(result);
        return result;
      } catch (error) {
        if (error instanceof DivisionByZero)
          this.#failure ??= { path, kind: "zero", cell: error.cell };
        throw error;
      } finally {
        this.#budget.steps -= expr.size + env.steps - before;
      }
    };
    return { ...expr, run };
  }

  /** The numbers that it can come to with no part played by a sheet or an input. */
  #typedValues(expr: Expr): number[] {
    const settings = this.#written.settings.filter(({ id }) => expr.type.settings?.includes(id));
    const values = [fixedValue(expr), ...settings.map(({ value }) => value)];
    return values.filter((value) => typeof value === "number");
  }
}
