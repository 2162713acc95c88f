import type { CheckProgram } from "../../engine/checks/compile-check.ts";
import { fieldType } from "../../engine/fields/field-type.ts";
import type { CheckNeeds, Needs, TableNeeds } from "../../engine/format/needs.ts";
import { Mismatch } from "../../engine/formula/mistake.ts";
import { Site } from "../../engine/formula/site.ts";
import {
  describeType,
  mayBeOmitted,
  optional,
  type Table,
  type ValueType,
} from "../../engine/formula/types.ts";
import {
  type Field,
  type Fields,
  type Game,
  nearest,
  type RuleProblem,
} from "../../engine/index.ts";
import { type Program, programOf } from "../../engine/program.ts";
import { PROCEDURE_NEEDS } from "../../games/needs.ts";
import { type Fault, type Path, startsWith } from "../diagnostic.ts";
import { quote } from "../wording.ts";

type Unmet = Fault & Pick<RuleProblem, "setting">;
type Types = Record<string, ValueType>;

const BECAUSE = "because the game's code uses it";
const ANY_FLAG: Field = { type: "flag", optional: true };

/** What the encounters of any game read. */
const COMMON_NEEDS: Needs = {
  tables: {
    risks: {
      optional: true,
      columns: {
        acknowledgement: ANY_FLAG,
        injuries: ANY_FLAG,
        death: ANY_FLAG,
        staff_only: ANY_FLAG,
      },
    },
  },
};

/** What the rules lack, or hold in the wrong kind, of all that code reads from them. */
export function findUnmetNeeds(game: Game): Unmet[] {
  const program = programOf(game);
  const own = PROCEDURE_NEEDS.get(game.id)?.(game) ?? {};
  return [COMMON_NEEDS, own].flatMap((needs) => [...unmet(program, needs)]);
}

export function neededRows(table: string, needed: string[], present: string[]): Fault[] {
  return absent([table], "This table needs a row", needed, present);
}

/** A fault for each needed name that is not there. It points at one that may be its misspelling. */
function absent(holder: Path, lack: string, needed: string[], present: string[]): Fault[] {
  const spare = present.filter((id) => !needed.includes(id));
  return needed
    .filter((id) => !present.includes(id))
    .map((id) => {
      const renamed = nearest(id, spare);
      return {
        path: renamed ? [...holder, renamed] : holder,
        atKey: true,
        message: `${lack} called ${quote(id)}, ${BECAUSE}.`,
        suggestion: renamed && id,
        missing: id,
        needed: true,
      };
    });
}

function* unmet(program: Program, needs: Needs): Generator<Unmet> {
  const { base, sheet, tables, checks } = program;
  const settings = base.names.get("settings");
  const settingTypes = [...(settings instanceof Map ? settings : [])].map(([id, expr]) => ({
    id,
    expr,
  }));
  yield* unmetFields(program, ["settings"], "a setting", needs.settings, typesOf(settingTypes));
  yield* unmetFields(program, ["sheet"], "a field", needs.sheet, sheet.types);
  yield* unmetFields(program, ["derived"], "a value", needs.derived, typesOf(sheet.derived));

  const neededTables = Object.entries(needs.tables ?? {});
  const required = neededTables.flatMap(([id, table]) => (table.optional ? [] : id));
  yield* absent(["tables"], "This game needs a table", required, [...tables.keys()]);
  for (const [id, wanted] of neededTables) {
    const table = tables.get(id);
    if (table) yield* unmetInTable(program, table, wanted);
  }

  const neededChecks = Object.keys(needs.checks ?? {});
  yield* absent(["checks"], "This game needs a check", neededChecks, [...checks.keys()]);
  for (const [id, wanted] of Object.entries(needs.checks ?? {})) {
    const check = checks.get(id);
    if (check) yield* unmetInCheck(program, check, wanted);
  }
}

function typesOf(values: Pick<CheckProgram["figures"][number], "id" | "expr">[]): Types {
  return Object.fromEntries(values.map(({ id, expr }) => [id, expr().type]));
}

function* unmetFields(
  program: Program,
  holder: Path,
  noun: string,
  fields: Fields = {},
  given: Types,
): Generator<Unmet> {
  const required = Object.keys(fields).filter((name) => !fields[name]?.optional);
  const spare = Object.keys(given).filter((name) => !fields[name]?.optional);
  const subject = holder.length > 1 ? quote(holder[1] ?? "") : "This game";
  yield* absent(holder, `${subject} needs ${noun}`, required, spare);
  for (const [name, field] of Object.entries(fields)) {
    const type = given[name];
    if (type) yield* unmetField(program, [...holder, name], name, field, type);
  }
}

function* unmetField(
  program: Program,
  path: Path,
  name: string,
  field: Field,
  given: ValueType,
): Generator<Unmet> {
  const wanted = fieldType(field, { tables: program.tables }, new Site([]));
  if (given.kind === "broken" || wanted.kind === "broken") return;
  if (!isOfKind(given, wanted)) {
    const message = `${quote(name)} must be ${describeType(wanted)}, ${BECAUSE}, but it is ${describeType(given)}.`;
    yield { path, atKey: true, message, setting: new Mismatch(message, [wanted, given]).setting };
  } else if (given.optional && !field.optional) {
    yield { path, atKey: true, message: `${quote(name)} cannot be left empty, ${BECAUSE}.` };
  } else if ("of" in field && "of" in given) {
    yield* unmetField(program, [...path, "of"], name, field.of, given.of);
  } else if ("fields" in field && "fields" in given) {
    yield* unmetFields(program, [...path, "fields"], "a field", field.fields, given.fields);
  }
}

/** Code finds a row by its id, so the rows of another table will do if they have the same ids. */
function isOfKind(given: ValueType, wanted: ValueType): boolean {
  if (given.kind !== "row" || wanted.kind !== "row") return given.kind === wanted.kind;
  return given.table.rows.every(({ id }) => wanted.table.byId.has(id));
}

function* unmetInTable(program: Program, table: Table, needs: TableNeeds): Generator<Unmet> {
  const { id, rows, columns } = table;
  yield* neededRows(id, needs.rows ?? [], [...table.byId.keys()]);
  yield* unmetFields(program, ["tables", id, "columns"], "a column", needs.columns, columns);
  for (const row of rows) {
    const cell = needs.emptyCell?.(row);
    if (!cell || !columns[cell]?.optional) continue;
    const message = `${quote(row.id)} needs ${quote(cell)}. If it has none, write "${cell}: 0".`;
    yield { path: [id, row.id, cell], message };
  }
}

function* unmetInCheck(program: Program, check: CheckProgram, needs: CheckNeeds): Generator<Unmet> {
  const path = ["checks", check.id];
  const { outcome, ...values } = needs.results ?? {};
  // A value that is empty for some rolls is in order, as an injury is on a miss.
  const results = Object.entries(typesOf(check.figures)).map(([id, type]) => [
    id,
    type.kind === "row" ? optional(type, false) : type,
  ]);
  yield* unmetFields(
    program,
    [...path, "values"],
    "a labelled value",
    values,
    Object.fromEntries(results),
  );

  const { type } = check.outcome;
  if (outcome) yield* unmetField(program, [...path, "outcome"], "outcome", outcome, type);
  if (type.kind !== "broken") {
    const outcomes = type.kind === "row" ? [...type.table.byId.keys()] : [];
    const lack = `${quote(check.id)} needs an outcome`;
    yield* absent([...path, "outcomes"], lack, needs.outcomes ?? [], outcomes);
  }

  const given = needs.given.map((input) => input.split("."));
  const reads = inputsRead(check);
  for (const input of inputsLacking(check.input, [], given)) {
    if (!reads.some((read) => startsWith(read, input))) continue;
    const message = `The game's code does not fill in ${quote(input.join("."))}, so it needs a "default", or "optional: true".`;
    const steps = input.flatMap((name, depth) => (depth > 0 ? ["fields", name] : name));
    yield { path: [...path, "input", ...steps], atKey: true, message };
  }
}

function inputsRead({ figures, requires, outcome }: CheckProgram): Path[] {
  const formulas = [
    outcome,
    ...figures.map(({ expr }) => expr()),
    ...requires.map(({ holds }) => holds),
  ];
  return formulas.flatMap(({ reads }) => [...reads].map((read) => read.split(".").slice(1)));
}

/** The inputs at or under `path` that cannot be left out, and are not given. */
function inputsLacking(type: ValueType, path: Path, given: Path[]): Path[] {
  if (given.some((input) => startsWith(path, input))) return [];
  if (type.kind !== "record" || !given.some((input) => startsWith(input, path))) {
    return mayBeOmitted(type) ? [] : [path];
  }
  return Object.entries(type.fields).flatMap(([name, part]) =>
    inputsLacking(part, [...path, name], given),
  );
}
