import { type Field, type Game, groupsOf } from "../../engine/index.ts";
import type { Fault, Path } from "../diagnostic.ts";
import { SOURCE_LIMITS } from "../limits.ts";

/** Choices cost far less than inputs. */
const CHOICES_PER_INPUT = 20;

/** A map has an input for each row of its table, so a few nested ones make a form of any size. */
export function formSizeFault(game: Game): Fault | undefined {
  const rowCounts = new Map(
    game.tables.map(({ id, union = [id] }) => [
      id,
      union.reduce((count, member) => count + (game.rows[member]?.length ?? 0), 0),
    ]),
  );
  // A built-in table is not among them, and has a handful of rows.
  const rowsIn = (table: string): number => rowCounts.get(table) ?? 4;
  const sizeOfAll = (fields: Field[]): number =>
    fields.reduce((size, field) => size + sizeOf(field), 0);

  function sizeOf(field: Field): number {
    if (field.type === "record") return 1 + sizeOfAll(Object.values(field.fields));
    if (field.type === "list") return 1 + sizeOf(field.of);
    if (field.type === "map") return 1 + rowsIn(field.table) * sizeOf(field.of);
    if (field.type === "track" && field.marks) return 1 + rowsIn(field.marks);
    return field.type === "choice" ? 1 + rowsIn(field.table) / CHOICES_PER_INPUT : 1;
  }

  let total = 0;
  for (const [path, fields] of forms(game)) {
    total += sizeOfAll(fields);
    if (total > SOURCE_LIMITS.inputs) {
      const message = `With this, the game's forms and columns have more than ${SOURCE_LIMITS.inputs} inputs, which is the limit. A map has one for each row of its table.`;
      return { path, atKey: true, message };
    }
  }
  return undefined;
}

function* forms(game: Game): Generator<[Path, Field[]]> {
  for (const { id, columns = {} } of game.tables) yield [["tables", id], Object.values(columns)];
  yield* sheetForms(game);
  if (game.monster) yield [["monster"], Object.values(game.monster)];
  for (const group of groupsOf(game)) {
    for (const [path, fields] of sheetForms({ ...group, checks: [] })) {
      yield [["group_sheets", group.group?.id ?? "", ...path], fields];
    }
  }
}

function* sheetForms(game: Game): Generator<[Path, Field[]]> {
  for (const field of game.sheet) yield [["sheet", field.id], [field]];
  for (const file of [
    "checks",
    "purchases",
    "applications",
    "moves",
    "corrections",
    "outcomes",
  ] as const) {
    for (const { id, input = {} } of game[file]) yield [[file, id], Object.values(input)];
  }
}
