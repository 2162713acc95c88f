import type { FormulaSource } from "../../format/common.ts";
import { BROKEN_EXPR, constant, type Expr } from "../../formula/expr.ts";
import { unknownName } from "../../formula/mistake.ts";
import type { Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import { type RuleTable, TEXT } from "../../formula/types.ts";

/** A condition or a budget. Where one declaration stands for a whole table, each row is one. */
export interface FamilyMember<Source> {
  id: string;
  source: Source;
  /** The declaration that it comes from, and that one's table. */
  family: string;
  table: RuleTable | undefined;
  /** Where one of its keys was written. */
  at(key: string): Site;
}

interface Declared {
  table?: string;
  label?: string;
  description?: string;
}

export function kindsOf<Source extends Declared>(
  sources: Record<string, Source> = {},
  tables: Map<string, RuleTable>,
  site: Site,
): FamilyMember<Source>[] {
  const families = Object.values(sources).flatMap(({ table = "" }) => tables.get(table) ?? []);
  const kinds = Object.entries(sources).flatMap(([family, source]): FamilyMember<Source>[] => {
    if (families.some(({ byId }) => byId.has(family)) && !source.table) return [];
    const table = tables.get(source.table ?? "");
    if (source.table && !table) {
      const message = `There is no table "${source.table}".`;
      site.at(family, "table").report(unknownName(message, source.table, tables.keys()));
    }
    if (!table) return [{ id: family, source, family, table, at: (key) => site.at(family, key) }];
    return table.rows.map(({ id, label, description }) => {
      const own = id === family ? undefined : sources[id];
      const at = (key: string): Site => site.at(own && key in own ? id : family, key);
      return { id, source: { label, ...source, description, ...own }, family, table, at };
    });
  });
  // Those that are written out keep their order, since the first that is `out` names an actor's state.
  const written = Object.keys(sources);
  const placeOf = ({ id, family }: FamilyMember<Source>): number =>
    written.indexOf(id in sources ? id : family);
  return kinds.sort((one, other) => placeOf(one) - placeOf(other));
}

/** One of these kinds, by its id or by a formula for its row, with those that it can come to. */
export function compileKind<Each extends Pick<FamilyMember<unknown>, "id" | "table">>(
  source: FormulaSource,
  kinds: Map<string, Each>,
  { noun, scope, site }: { noun: string; scope: Scope; site: Site },
): { expr: Expr; possible: Each[] } {
  const text = String(source);
  const named = kinds.get(text);
  if (named) return { expr: constant(TEXT, text), possible: [named] };
  if (/^\w+$/.test(text) && !scope.names.has(text) && !scope.locals.has(text)) {
    site.report(unknownName(`There is no ${noun} "${text}".`, text, kinds.keys()));
    return { expr: BROKEN_EXPR, possible: [] };
  }
  const expr = site.formula(source, scope);
  const { type } = expr;
  const possible = [...kinds.values()].filter(
    ({ table }) => "table" in type && table === type.table,
  );
  if (type.kind === "broken" || (type.kind === "row" && possible.length > 0))
    return { expr, possible };
  site.report(`This must be the id of a ${noun}, or a formula for a row of a table of them.`);
  return { expr: BROKEN_EXPR, possible: [] };
}
