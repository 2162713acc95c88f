import type { FigureResult } from "../figures.ts";
import type { Game } from "../format/game.ts";
import type { Expr } from "../formula/expr.ts";
import { checkProgram } from "../program.ts";
import type { CheckResult } from "./roll.ts";

export interface ShownFigure extends FigureResult {
  /** Its value is withheld, and so are the terms that would give it away. */
  hidden: boolean;
}

export interface ShownResult extends CheckResult {
  figures: ShownFigure[];
}

/**
 * Withholds every term and value that depends on one of the hidden inputs, given as dotted paths
 * such as `attacker.stats`. This goes by the formulas, not by the numbers, so that what is left out
 * says nothing either. The outcome stays, since everyone sees what happened.
 */
export function redactResult(game: Game, result: CheckResult, hiddenInputs: string[]): ShownResult {
  const hiddenPaths = hiddenInputs.map((path) => `input.${path}.`);
  const isHidden = (expr: Expr): boolean =>
    [...expr.reads].some((read) =>
      hiddenPaths.some((path) => path.startsWith(`${read}.`) || read.startsWith(path)),
    );
  const programs = checkProgram(game, result.check).figures;

  const figures = result.figures.map((figure): ShownFigure => {
    const program = programs.find(({ id }) => id === figure.id);
    const open = program?.terms.filter((term) => !isHidden(term.amount) && !isHidden(term.label));
    const terms = figure.terms.filter((term) => open?.some(({ id }) => id === term.id));
    const hidden = !program || isHidden(program.expr()) || open?.length !== program.terms.length;
    return hidden
      ? { ...figure, value: undefined, text: "", terms, hidden }
      : { ...figure, hidden };
  });
  return { ...result, figures };
}
