import { trackContent } from "../../engine/fields/violations.ts";
import { type Field, type Game, labelOf, rowsOf, sheetFields } from "../../engine/index.ts";
import { type Heading, Names } from "../../spreadsheet/index.ts";

/** How many records of one list a file can spread over numbered columns. */
const NUMBERED = 20;
const NUMBERED_IN_TEMPLATE = 2;
/** A record with more fields than this is hard to write in one cell. */
const FIELDS_IN_A_CELL = 3;

/** A place on the sheet that a file may have a column for. Its id is its dotted path. */
export interface SheetColumn extends Heading {
  path: (string | number)[];
  field: Field;
  inTemplate: boolean;
}

function inside(
  outer: SheetColumn,
  step: string | number,
  label: string,
  field: Field,
): SheetColumn {
  const path = [...outer.path, step];
  const counted = typeof step === "number";
  return {
    id: path.join("."),
    label: counted ? `${outer.label} ${label}` : `${outer.label}: ${label}`,
    path,
    field,
    inTemplate: outer.inTemplate && !field.retired && !(counted && step > NUMBERED_IN_TEMPLATE),
  };
}

function partsOf(game: Game, column: SheetColumn): SheetColumn[] {
  const field = column.field.type === "track" ? trackContent(column.field.marks) : column.field;
  if (field.type === "map") {
    return rowsOf(game, field.table).map(({ id, label, retired }) => ({
      ...inside(column, id, label, field.of),
      aliases: column.path.length === 1 ? [id, label] : [],
      inTemplate: column.inTemplate && !retired,
    }));
  }
  if (field.type === "record") {
    const parts = Object.entries(field.fields);
    return parts.map(([id, part]) => inside(column, id, labelOf(part, id), part));
  }
  if (field.type !== "list" || field.of.type !== "record" || column.path.length > 1) return [];
  const inTemplate = column.inTemplate && Object.keys(field.of.fields).length > FIELDS_IN_A_CELL;
  return Array.from({ length: NUMBERED }, (_none, index) =>
    inside({ ...column, inTemplate }, index + 1, `${index + 1}`, field.of),
  );
}

/** The column itself, for a whole value in one cell, and one for each of its parts. */
function spread(game: Game, column: SheetColumn): SheetColumn[] {
  const parts = partsOf(game, column).flatMap((part) => spread(game, part));
  const inTemplate = column.inTemplate && !parts.some((part) => part.inTemplate);
  return [{ ...column, inTemplate }, ...parts];
}

/** `Stats: Strength` is also plain `Strength`, unless that is the name of something in `taken`. */
export function sheetColumns(game: Game, taken: Heading[]): SheetColumn[] {
  const fields = Object.entries(sheetFields(game)).map(([id, field]) => ({
    id,
    label: labelOf(field, id),
    path: [id],
    field,
    inTemplate: !field.retired,
  }));
  const names = new Names<Heading>([...taken, ...fields]);
  return fields
    .flatMap((column) => spread(game, column))
    .map((column) =>
      column.id === "name"
        ? { ...column, aliases: ["character"], required: true }
        : { ...column, aliases: column.aliases?.filter((it) => names.all(it).length === 0) ?? [] },
    );
}
