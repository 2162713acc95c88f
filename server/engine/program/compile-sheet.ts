import { type ConstraintProgram, compileConstraints } from "../constraints.ts";
import { compileFields, type FieldFormulas, ownFields } from "../fields/field-formulas.ts";
import { fieldType } from "../fields/field-type.ts";
import { declareFigure, declareNames, type FigureProgram } from "../figures.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Declaration, Game } from "../format/game.ts";
import { present } from "../formula/env.ts";
import { type Expr, fact } from "../formula/expr.ts";
import { NeededName } from "../formula/mistake.ts";
import { type Binding, extend, type Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { NUMBER, type ValueType } from "../formula/types.ts";
import { nearest } from "../nearest.ts";
import { mapEntries, member } from "../values.ts";
import { type GroupTypes, groupBindings } from "./group-facts.ts";
import { withStandIn } from "./monster.ts";

export interface DerivedProgram extends FigureProgram {
  source: Declaration<"derived">;
  when: Expr;
  outOf: Expr | undefined;
  note: Expr | undefined;
}

export interface SheetProgram {
  fields: Fields;
  types: Record<string, ValueType>;
  groups: GroupTypes;
  scope: Scope;
  starts: Map<string, Expr>;
  /** The size of each track, at any depth. One in a record reads that record as `env.input`. */
  sizes: Map<Field, Expr>;
  derived: DerivedProgram[];
  openings: Record<string, Expr>;
  suggestions: Record<string, Expr>;
  creation: ConstraintProgram[];
  gates: ConstraintProgram[];
  endings: { source: Declaration<"endings">; when: Expr }[];
}

function byId<Entry extends { id: string }>(entries: Entry[]): Record<string, Entry> {
  return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
}

export function compileSheet(
  game: Game,
  formulas: FieldFormulas,
  groups: GroupTypes,
  site: Site,
): SheetProgram {
  const fields = byId(game.sheet);
  if (fields.name?.type !== "text" || fields.name.optional || fields.name.visibility) {
    const message = 'The sheet needs a text field "name", neither optional nor hidden.';
    const slip = fields.name ? undefined : nearest("name", Object.keys(fields));
    const place = slip ? site.at("sheet", slip) : site.at("sheet");
    place.report(new NeededName(message, "name", slip && "name"));
  }
  const context = { tables: formulas.tables, listsHaveIds: true };
  const types = mapEntries(fields, (field, id) => fieldType(field, context, site.at("sheet", id)));
  compileFields(
    fields,
    { kind: "record", fields: types },
    formulas.base,
    formulas,
    site.at("sheet"),
  );

  const figures = game.derived.map((source) => {
    const figure = declareFigure(source.id, source, () => scope, site.at("derived", source.id));
    return { source, ...withStandIn(game, figure) };
  });
  const sets = extend(formulas.base, [
    ["derived", new Map(figures.map(derivedBinding))],
    ["balances", new Map(game.currencies.map(balanceBinding))],
  ]);
  const own = declareNames(sets, Object.entries(types).map(fieldBinding), site.at("sheet"));
  const scope: Scope = declareNames(own, groupBindings(groups), site.at("group_sheets"));

  const constraints = (file: "creation" | "gates"): ConstraintProgram[] =>
    compileConstraints(Object.entries(byId(game[file])), scope, Object.keys(fields), site.at(file));
  const amounts = (key: "opening" | "suggested", within: Scope): Record<string, Expr> =>
    mapEntries(byId(game.currencies), (currency, id) =>
      site.at("currencies", id, key).formula(currency[key] ?? 0, within, NUMBER),
    );

  return {
    groups,
    fields,
    types,
    scope,
    ...compileFieldValues(game, types, scope, site.at("sheet")),
    derived: figures.map((figure) => compileDisplay(figure, scope, site.at("derived", figure.id))),
    openings: amounts("opening", scope),
    suggestions: amounts("suggested", formulas.base),
    creation: constraints("creation"),
    gates: constraints("gates"),
    endings: game.endings.map((source) => {
      return { source, when: site.at("endings", source.id).condition(source.when, scope) };
    }),
  };
}

type DerivedFigure = FigureProgram & Pick<DerivedProgram, "source">;

function fieldBinding([id, type]: [string, ValueType]): [string, Binding] {
  return [
    id,
    () =>
      fact(type, id, (env) => present(member(present(env.sheet, SHEET, "sheet"), id), type, id)),
  ];
}

const SHEET: ValueType = { kind: "record", fields: {} };

function balanceBinding({ id }: Declaration<"currencies">): [string, () => Expr] {
  const path = `balances.${id}`;
  // A character with no entry in a currency has none of it.
  const read: Expr["run"] = (env) => member(present(env.balances, SHEET, "balances"), id) ?? 0;
  return [id, () => fact(NUMBER, path, read)];
}

/** A value with a visibility of its own passes that on, in place of what it reads. */
function derivedBinding({ id, source, expr }: DerivedFigure): [string, () => Expr] {
  if (!source.visibility) return [id, expr];
  const path = `derived.${id}`;
  return [id, () => ({ ...expr(), path, reads: new Set([path]) })];
}

function compileDisplay(figure: DerivedFigure, scope: Scope, site: Site): DerivedProgram {
  const { out_of: outOf, note, when } = figure.source;
  figure.expr();
  return {
    ...figure,
    when: site.condition(when, scope),
    outOf: outOf === undefined ? undefined : site.at("out_of").formula(outOf, scope, NUMBER),
    note: note === undefined ? undefined : site.at("note").template(note, scope),
  };
}

function compileFieldValues(
  game: Game,
  types: SheetProgram["types"],
  scope: Scope,
  site: Site,
): Pick<SheetProgram, "starts" | "sizes"> {
  const starts = new Map<string, Expr>();
  const sizes = new Map<Field, Expr>();
  for (const field of game.sheet) {
    const type = types[field.id];
    if (type && field.start !== undefined) {
      if (type.optional)
        site.at(field.id, "start").report("A field with a start cannot be optional.");
      starts.set(field.id, site.at(field.id, "start").value(field.start, scope, type));
    }
    if (
      type &&
      type.kind !== "broken" &&
      field.earned &&
      field.start === undefined &&
      !type.optional &&
      type.fallback === undefined
    ) {
      site.at(field.id, "earned").report('An earned field needs a "default", or "optional: true".');
    }
    compileSizes(field, type, { sheet: scope, here: scope }, sizes, site.at(field.id));
  }
  return { starts, sizes };
}

/** A size reads the sheet and, by name, the fields of the record that holds its track. */
function compileSizes(
  field: Field,
  type: ValueType | undefined,
  scopes: { sheet: Scope; here: Scope },
  sizes: SheetProgram["sizes"],
  site: Site,
): void {
  if (field.type === "track") {
    sizes.set(field, site.at("size").formula(field.size, scopes.here, NUMBER));
  } else if ("of" in field && type && "of" in type) {
    compileSizes(field.of, type.of, scopes, sizes, site.at("of"));
  } else if (field.type === "record" && type?.kind === "record") {
    const inside = { ...scopes, here: extend(scopes.sheet, ownFields(type.fields)) };
    for (const [name, part] of Object.entries(field.fields)) {
      compileSizes(part, type.fields[name], inside, sizes, site.at("fields", name));
    }
  }
}
