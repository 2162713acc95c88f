import type { FigureResult } from "../figures.ts";
import type { Game } from "../format/game.ts";
import type { Expr } from "../formula/expr.ts";
import { checkProgram } from "../program/index.ts";
import { DICE_READ } from "../rolling/dice-group.ts";
import type { CheckResult } from "../rolling/roll.ts";

export interface ShownFigure extends FigureResult {
  /** Its value is withheld, and so are the terms that would give it away. */
  hidden: boolean;
}

export interface ShownResult extends CheckResult {
  figures: ShownFigure[];
}

/** Something about each figure of a check and each of its terms, by id. It is plain JSON. */
export type ByFigure<About> = Record<string, { value: About; terms: Record<string, About> }>;

/** The inputs that each part of a check rests on, as paths such as `input.attacker.stats`. */
export type CheckReads = ByFigure<string[]>;

export function readsOf(game: Game, checkId: string): CheckReads {
  const figures = checkProgram(game, checkId).figures.map(({ id, expr, terms, revealed }) => {
    const readsIn = (...parts: Expr[]): string[] =>
      revealed
        ? []
        : [...new Set(parts.flatMap(({ reads }) => [...reads]))].filter(
            (read) => !read.startsWith(DICE_READ),
          );
    const byTerm = terms.map((term) => [term.id, readsIn(term.amount, term.label)]);
    return [id, { value: readsIn(expr()), terms: Object.fromEntries(byTerm) }];
  });
  return Object.fromEntries(figures);
}

/** Whether one dotted path is the other, or a part of it. */
export function overlap(one: string, other: string): boolean {
  return `${one}.`.startsWith(`${other}.`) || `${other}.`.startsWith(`${one}.`);
}

/**
 * Withholds each hidden term and value, and each total that holds a hidden term. The dice and the
 * outcome stay, since everyone sees what happened.
 */
export function withhold<About>(
  parts: ByFigure<About>,
  result: CheckResult,
  isHidden: (about: About) => boolean,
): ShownResult {
  const figures = result.figures.map((figure): ShownFigure => {
    const part = parts[figure.id];
    const all = Object.entries(part?.terms ?? {});
    const open = all.filter(([, about]) => !isHidden(about));
    const terms = figure.terms.filter((term) => open.some(([id]) => id === term.id));
    const hidden = !part || isHidden(part.value) || open.length < all.length;
    return hidden
      ? { ...figure, value: undefined, text: "", terms, hidden }
      : { ...figure, hidden };
  });
  return { ...result, figures };
}

/**
 * Withholds whatever rests on one of the hidden inputs, given as dotted paths such as
 * `attacker.stats`. This goes by the formulas, not by the numbers, so that what is left out says
 * nothing either.
 */
export function redactBy(
  reads: CheckReads,
  result: CheckResult,
  hiddenInputs: string[],
): ShownResult {
  return withhold(reads, result, (paths) =>
    paths.some((path) => hiddenInputs.some((hidden) => overlap(path, `input.${hidden}`))),
  );
}
