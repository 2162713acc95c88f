import type { Dice } from "../dice.ts";
import { rowsOf } from "../display/describe.ts";
import { applyEdit } from "../edits.ts";
import { refuse } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { findViolations } from "../fields/violations.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { checkProgram, programOf } from "../program/index.ts";
import { type CheckResult, playCheck, resultValues } from "../rolling/roll.ts";
import { creationFields, inspectCreation } from "../sheet/create.ts";
import { sameValue, type Values } from "../values.ts";
import { bounded } from "./hold.ts";

/** One number of a new sheet, as it was rolled. */
export interface RolledStat {
  /** The field, and in a map the row. */
  path: string[];
  label: string;
  value: number;
  dice: CheckResult["dice"];
}

interface Wanted extends Pick<RolledStat, "path" | "label">, NonNullable<Field["rolled"]> {
  field: Field;
}

function wantedStats(game: Game): Wanted[] {
  return game.sheet.flatMap((field): Wanted[] => {
    const { id, rolled, retired } = field;
    if (!rolled || retired) return [];
    if (field.type !== "map") return [{ ...rolled, path: [id], label: labelOf(field, id), field }];
    const rows = rowsOf(game, field.table).filter((row) => !row.retired);
    return rows.map((row) => ({
      ...rolled,
      path: [id, row.id],
      label: row.label,
      field: field.of,
    }));
  });
}

/** The roll for this stat, unless the rules have since put its value out of bounds. */
function rollFor({ path, field }: Wanted, rolled: RolledStat[]): RolledStat | undefined {
  return rolled.find(
    (each) => sameValue(each.path, path) && bounded(field, each.value) === each.value,
  );
}

export function lacksRolls(game: Game, earlier: RolledStat[]): boolean {
  return wantedStats(game).some((wanted) => !rollFor(wanted, earlier));
}

function rollStat(game: Game, wanted: Wanted, dice: Dice): RolledStat {
  const { path, label, field, check, value } = wanted;
  const { result } = playCheck(checkProgram(game, check), {}, dice);
  const rolled = resultValues(result)[value] ?? 0;
  return { path, label, value: Number(bounded(field, rolled)), dice: result.dice };
}

/** Keeps the earlier rolls, and makes those that are missing. */
export function rollStats(game: Game, earlier: RolledStat[], dice: Dice): RolledStat[] {
  return wantedStats(game).map(
    (wanted) => rollFor(wanted, earlier) ?? rollStat(game, wanted, dice),
  );
}

/** An application's answers with its rolls among them, as far as the rules still roll those. */
export function withRolledStats(game: Game, data: Values, rolled: RolledStat[]): Values {
  return wantedStats(game)
    .flatMap((wanted) => rollFor(wanted, rolled) ?? [])
    .reduce((whole, { path, value }) => applyEdit(whole, { op: "set", path, after: value }), data);
}

/** Refuses the answers that are wrong however the dice fall. */
export function refuseBeforeRolling(game: Game, data: Values): void {
  const { sheet, violations } = inspectCreation(game, data);
  const typed = Object.entries(creationFields(game)).filter(([, field]) => !field.rolled);
  refuse(findViolations(programOf(game).tables, Object.fromEntries(typed), sheet));
  refuse(violations);
}
