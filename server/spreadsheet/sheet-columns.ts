import { trackContent } from "../engine/fields/violations.ts";
import {
  type Field,
  type Game,
  kindsOfSheet,
  labelOf,
  rowsOf,
  sheetFields,
} from "../engine/index.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Heading } from "./header.ts";
import { Names } from "./names.ts";

/** The columns of a file of characters that are not on the sheet. Its currencies have one each too. */
export const CHARACTER_HEADINGS = {
  id: { id: "id", label: "Id" },
  game: { id: "game", label: "Game" },
  owner: { id: "owner", label: "Player", aliases: ["owner_id"] },
  status: { id: "status", label: "Status" },
  created: { id: "created", label: "Created" },
  version: { id: "version", label: "Version" },
} satisfies Record<string, Heading>;

/** How many records of one list a file can spread over numbered columns. */
const NUMBERED = 20;
const NUMBERED_IN_TEMPLATE = 2;
/** A record with more fields than this is hard to write in one cell. */
const FIELDS_IN_A_CELL = 3;

/** A place on the sheet that a file may have a column for. */
export interface SheetColumn extends Heading {
  path: (string | number)[];
  field: Field;
  inTemplate: boolean;
  /** A list has any length, so an export holds it in one cell. It spreads all else out. */
  inExport: boolean;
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
    id: `${outer.id}.${step}`,
    label: counted ? `${outer.label} ${label}` : `${outer.label}: ${label}`,
    path,
    field,
    inTemplate: outer.inTemplate && !field.retired && !(counted && step > NUMBERED_IN_TEMPLATE),
    inExport: outer.inExport && !counted,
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
  const inExport = column.inExport && !parts.some((part) => part.inExport);
  return [{ ...column, inTemplate, inExport }, ...parts];
}

/** A field that shares its name with another column, such as a Status of its own, is `Sheet: status`. */
function fieldColumns(game: Game, taken: Heading[]): SheetColumn[] {
  const fields = Object.entries(sheetFields(game)).map(([id, field]) => ({
    id,
    label: labelOf(field, id),
    path: [id],
    field,
    inTemplate: !field.retired,
    inExport: true,
  }));
  const others = new Names(taken);
  const own = new Names(fields);
  return fields.map((column) => {
    const { id, label } = column;
    const isShared = others.all(id).length + others.all(label).length + own.all(label).length > 1;
    return isShared && id !== "name"
      ? { ...column, id: `sheet.${id}`, label: `Sheet: ${id}` }
      : column;
  });
}

/** `Stats: Strength` is also plain `Strength`, unless that is the name of another column. */
export function sheetColumns(rules: RuleSet, game: Game): SheetColumn[] {
  const platform: Heading[] = [...Object.values(CHARACTER_HEADINGS), ...game.currencies];
  // An export has a column for the currencies of every game.
  const foreign = kindsOfSheet(rules)
    .flatMap(({ currencies }) => currencies)
    .map(({ label }) => ({ id: label, label }));
  const fields = fieldColumns(game, [...platform, ...foreign]);
  const names = new Names<Heading>([...platform, ...foreign, ...fields]);
  return fields
    .flatMap((column) => spread(game, column))
    .map((column) =>
      column.id === "name"
        ? { ...column, aliases: ["character"] }
        : { ...column, aliases: column.aliases?.filter((it) => names.all(it).length === 0) ?? [] },
    );
}
