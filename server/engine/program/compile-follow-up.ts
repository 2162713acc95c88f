import { holdsText } from "../fields/holds-text.ts";
import { readAs } from "../figures.ts";
import type { Declaration, Game } from "../format/game.ts";
import { BROKEN_EXPR, combine, type Expr } from "../formula/expr.ts";
import { unknownName } from "../formula/mistake.ts";
import { extend } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { NUMBER } from "../formula/types.ts";
import { mapEntries, member } from "../values.ts";
import {
  compileOperation,
  type OperationContext,
  type OperationProgram,
  resultType,
} from "./compile-operation.ts";

export type FollowUp = Declaration<"follow_ups">;

export interface FollowUpProgram extends OperationProgram {
  when: Expr;
  /** How many dice may be picked, where they are picked. */
  most: Expr | undefined;
  /** By input of the check. */
  adds: Record<string, Expr>;
}

/** Whether it makes the move again, in place of what the roll did. */
export function remakesRoll({ reroll, adds }: FollowUp): boolean {
  return reroll !== undefined || adds !== undefined;
}

/** An operation that also reads `roll`, the result that it follows. */
export function compileFollowUp(
  game: Game,
  source: FollowUp,
  context: OperationContext,
  site: Site,
): FollowUpProgram {
  checkReferences(game, source, site);
  const check = context.checks.get(source.check);
  const roll = check
    ? readAs(
        "roll",
        combine(resultType(check), [], (env) => member(env.rolled, "roll")),
      )
    : BROKEN_EXPR;
  const scope = extend(context.sheet.scope, [["roll", () => roll]]);
  const most = source.reroll?.most;
  const operation = compileOperation(
    source,
    { ...context, sheet: { ...context.sheet, scope } },
    site,
  );
  const inputs = Object.entries(game.checks.find(({ id }) => id === source.check)?.input ?? {});
  const numbers = inputs.filter(([, { type }]) => type === "number").map(([name]) => name);
  return {
    ...operation,
    adds: mapEntries(source.adds, (amount, name) => {
      const at = site.at("adds", name);
      checkKnown(name, numbers, "number among the check's inputs called", at);
      const expr = at.formula(amount, operation.scope, NUMBER);
      // The roll's figures are shown by what the move gave its check.
      if ([...expr.reads].some((read) => !read.startsWith("input."))) {
        at.report("This can read only the follow-up's own input, the tables and the settings.");
      }
      return expr;
    }),
    when: site.condition(source.when, scope),
    most: most === undefined ? undefined : site.at("reroll", "most").formula(most, scope, NUMBER),
  };
}

/** Reports an id that is not among these. */
export function checkKnown(id: string, known: string[], what: string, site: Site): void {
  if (!known.includes(id)) site.report(unknownName(`There is no ${what} "${id}".`, id, known));
}

function checkReferences(game: Game, source: FollowUp, site: Site): void {
  const rolling = game.checks.filter(({ dice }) => dice);
  const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  checkKnown(source.check, idsOf(rolling), "check with dice called", site.at("check"));
  if (source.after) checkKnown(source.after, idsOf(game.follow_ups), "follow-up", site.at("after"));

  // A summary is erased with the roll's player, and only `says` with whoever wrote it.
  if (source.by === "anyone" && Object.values(source.input ?? {}).some(holdsText)) {
    site.at("input").report("A follow-up that anyone can make takes text only through `says`.");
  }

  const check = rolling.find(({ id }) => id === source.check);
  if (!check) return;
  const making = game.moves.filter(({ checks = {} }) =>
    Object.values(checks).some((use) => use.check === check.id),
  );
  for (const [index, move] of source.moves.entries()) {
    checkKnown(move, idsOf(making), "move with this check called", site.at("moves", index));
  }
  const { dice, most } = source.reroll ?? {};
  if (dice)
    checkKnown(dice, Object.keys(check.dice ?? {}), "group of dice", site.at("reroll", "dice"));
  const group = check.dice?.[dice ?? ""];
  const isPlain = group?.explodes === undefined && group?.bonus_dice === undefined;
  if (most !== undefined && (!dice || !isPlain)) {
    site
      .at("reroll", "most")
      .report(
        'Dice are picked from one group, named in "dice", that neither explodes nor has bonus dice.',
      );
  }
}
