// An NPC fights on a character's sheet. Where the game gives monsters a short sheet of their own,
// its fields fill in that sheet, and stand in for the derived values that it lacks the parts of.

import { compileFields, type FieldFormulas } from "../fields/field-formulas.ts";
import { fieldsType } from "../fields/field-type.ts";
import type { FigureProgram } from "../figures.ts";
import type { Game } from "../format/game.ts";
import { onDemand } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { describeType, fits } from "../formula/types.ts";
import { member } from "../values.ts";
import type { SheetProgram } from "./compile-sheet.ts";

/** No field can have this id. An NPC's sheet holds its stand-ins for derived values here. */
export const GIVEN = "(given)";

export function withStandIn<Figure extends FigureProgram>(
  { monster }: Game,
  figure: Figure,
): Figure {
  const { id } = figure;
  if (!monster?.[id]) return figure;
  const expr = onDemand(id, () => {
    const own = figure.expr();
    const run: typeof own.run = (env) => member(member(env.sheet, GIVEN), id) ?? own.run(env);
    return { ...own, run };
  });
  return { ...figure, expr };
}

export function compileMonster(
  { monster }: Game,
  sheet: SheetProgram,
  formulas: FieldFormulas,
  site: Site,
): void {
  if (!monster) return;
  const type = fieldsType(monster, { tables: formulas.tables, listsHaveIds: true }, site);
  compileFields(monster, type, formulas.base, formulas, site);
  for (const [id, own] of Object.entries(type.fields)) {
    const wanted = sheet.types[id] ?? sheet.derived.find((each) => each.id === id)?.expr().type;
    if (!wanted || fits({ ...own, optional: false }, wanted)) continue;
    site.at(id).report(`A character's "${id}" is ${describeType(wanted)}, so this must be too.`);
  }
}
