import { deepVisibility, maySee, VISIBILITY_TABLE } from "../fields/visibility.ts";
import { WORKED_OUT } from "../figures.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { currencyVisibility } from "../program/figure-visibility.ts";
import { operationProgram, programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";

/** A record that chooses its own audience may be missing from a sheet without a trace. */
export function mayLackEntries(field: Field): boolean {
  if (field.type === "choice") return field.table === VISIBILITY_TABLE;
  if (field.type === "record") return Object.values(field.fields).some(mayLackEntries);
  return "of" in field && mayLackEntries(field.of);
}

/**
 * The checks of a move that can be worked out from a sheet as this clearance is sent it. It goes by
 * the formulas and not by the sheet, so that withholding the odds says nothing either.
 */
export function foreseeableChecks(game: Game, move: string, clearance: Visibility): string[] {
  const { fields, derived } = programOf(game).sheet;
  const { checks, figures, source } = operationProgram(game, "moves", move);

  function isKnown(read: string): boolean {
    const [root = "", name] = read.split(".");
    if (root.startsWith(WORKED_OUT)) {
      const isNamed = ({ id }: { id: string }): boolean => WORKED_OUT + id === root;
      const formula = checks.find(isNamed)?.input ?? figures.find(isNamed)?.expr;
      return [...(formula?.().reads ?? [])].every(isKnown);
    }
    if (root === "balances") return maySee(clearance, currencyVisibility(game, name ?? ""));
    if (root === "derived") {
      const reads = derived.find(({ id }) => id === name)?.expr().reads;
      return [...(reads ?? [])].every(isKnown);
    }
    const asked = root === "input" ? source.input?.[name ?? ""] : undefined;
    const field = fields[asked?.type === "entry" ? asked.list : root];
    if (!field) return true;
    // An entry that the viewer has picked is one that they were sent.
    const isWhole = asked !== undefined || !mayLackEntries(field);
    return maySee(clearance, isWhole ? deepVisibility(field) : "staff_only");
  }
  return checks.filter(({ input }) => [...input().reads].every(isKnown)).map(({ id }) => id);
}
