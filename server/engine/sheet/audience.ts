import { deepVisibility, strictest } from "../fields/visibility.ts";
import type { Game } from "../format/game.ts";
import type { Visibility } from "../rules/platform.ts";
import type { SheetProgram } from "./compile-sheet.ts";

export function currencyVisibility(game: Pick<Game, "currencies">, id: string): Visibility {
  return game.currencies.find((currency) => currency.id === id)?.visibility ?? "owner_and_staff";
}

/** What a derived value declares, or else the strictest of all that it reads. */
export function figureVisibility(game: Game, sheet: SheetProgram, id: string): Visibility {
  const program = sheet.derived.find((candidate) => candidate.id === id);
  if (!program) return "staff_only";
  if (program.source.visibility) return program.source.visibility;

  const labels = program.terms.map((term) => term.label);
  const parts = [program.expr(), program.when, program.outOf, program.note, ...labels];
  const levels = parts
    .flatMap((part) => [...(part?.reads ?? [])])
    .map((read) => {
      const [root = "", name = ""] = read.split(".");
      if (root === "balances") return currencyVisibility(game, name);
      if (root === "derived") return figureVisibility(game, sheet, name);
      const field = sheet.fields[root];
      if (field) return deepVisibility(field);
      return game.group_sheets?.[root] ? "public" : "staff_only";
    });
  return strictest(levels);
}
