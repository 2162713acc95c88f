import { deepVisibility, strictest } from "../fields/visibility.ts";
import type { Game } from "../format/game.ts";
import type { Expr } from "../formula/expr.ts";
import type { Visibility } from "../rules/platform.ts";
import type { DerivedProgram, SheetProgram } from "./compile-sheet.ts";

export function currencyVisibility(game: Pick<Game, "currencies">, id: string): Visibility {
  return game.currencies.find((currency) => currency.id === id)?.visibility ?? "owner_and_staff";
}

function formulasOf(figure: DerivedProgram): (Expr | undefined)[] {
  const labels = figure.terms.map((term) => term.label);
  return [figure.expr(), figure.when, figure.outOf, figure.note, ...labels];
}

/** Each as its root and its first name, such as `["balances", "xp"]`. */
function readsOf(formulas: (Expr | undefined)[]): string[][] {
  return formulas.flatMap((formula) => [...(formula?.reads ?? [])]).map((read) => read.split("."));
}

/** What a derived value declares, or else the strictest of all that it reads. */
export function figureVisibility(game: Game, sheet: SheetProgram, id: string): Visibility {
  const figure = sheet.derived.find((candidate) => candidate.id === id);
  if (!figure) return "staff_only";
  if (figure.source.visibility) return figure.source.visibility;

  const levels = readsOf(formulasOf(figure)).map(([root = "", name = ""]) => {
    if (root === "balances") return currencyVisibility(game, name);
    if (root === "derived") return figureVisibility(game, sheet, name);
    const field = sheet.fields[root];
    if (field) return deepVisibility(field);
    return game.group_sheets?.[root] ? "public" : "staff_only";
  });
  return strictest(levels);
}

/** Whether a balance goes into any track's size, or into any of these derived values. */
export function restsOnBalances(sheet: SheetProgram, ids: string[]): boolean {
  const reached = new Set(ids);
  function readsBalance(formulas: (Expr | undefined)[]): boolean {
    const reads = readsOf(formulas);
    for (const [root, name = ""] of reads) if (root === "derived") reached.add(name);
    return reads.some(([root]) => root === "balances");
  }
  if (readsBalance([...sheet.sizes.values()])) return true;
  // The loop also meets what is added to the set on the way.
  for (const id of reached) {
    const figure = sheet.derived.find((candidate) => candidate.id === id);
    if (!figure || readsBalance(formulasOf(figure))) return true;
  }
  return false;
}
