import Type, { type Static } from "typebox";
import {
  formSchema,
  type Game,
  member,
  nearest,
  normalizeFields,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { type Context, schemaErrors } from "../../runtime/index.ts";
import { MAX_ROWS, type Place, quote, type RowFaults, readCell } from "../../spreadsheet/index.ts";
import { type Character, keptSchema, loadCharacters } from "../characters/index.ts";
import { type Award, type Column, isEmpty, openColumns } from "./columns.ts";

const OPEN = { additionalProperties: true };

/** The values are checked against the event's game, so that each complaint can name its row. */
export const Outcomes = Type.Array(
  Type.Object(
    {
      character_id: Type.String({ title: "Character", maxLength: 100 }),
      currencies: Type.Optional(Type.Object({}, { ...OPEN, description: "Amounts by currency." })),
      cells: Type.Optional(
        Type.Record(Type.String(), Type.String(), {
          description: "Any columns as text, as a spreadsheet would hold them.",
        }),
      ),
    },
    { ...OPEN, description: "Also takes a member for each of the game's outcome columns." },
  ),
  { title: "Outcomes", maxItems: MAX_ROWS },
);

/** One row of a request. `given` has a member, perhaps undefined, for each column that it sets. */
export interface Entry {
  place: Place;
  character: Character;
  given: Values;
}

/** A value in its stored form, once anything wrong with it is noted. */
function checkedValue(
  game: Game,
  column: Column,
  value: unknown,
  complain: (message: string, path: string) => void,
): Value {
  const fields = { [column.id]: column.field };
  const schema = keptSchema(game, `event column ${column.id}`, () =>
    formSchema(game, fields, { mode: "stored" }),
  );
  const given = { [column.id]: value } as Values;
  const errors = value === undefined ? [] : Object.entries(schemaErrors(schema, given));
  for (const [path, message] of errors) complain(message, path);
  const stored = errors.length > 0 ? undefined : normalizeFields(fields, given)[column.id];
  return isEmpty(column, stored) ? undefined : stored;
}

export function checkedCell(
  game: Game,
  column: Column,
  text: string,
  { place, faults }: { place: Place; faults: RowFaults },
): Value {
  const value = faults.attempt(place, column, () => readCell(game, column.field, text));
  return checkedValue(game, column, value, (message) => faults.add(place, message, column.id));
}

/** What a row awards: what it sets, over what stood before. */
export function awardOf({ given }: Entry, before: Award = {}): Award {
  const merged = Object.entries({ ...before, ...given });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

export function withoutRepeats(entries: Entry[], faults: RowFaults): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const first = firsts.get(entry.character.id);
    if (first) faults.add(entry.place, `Listed twice: also in row ${first.place.number}.`);
    else firsts.set(entry.character.id, entry);
  }
  return [...firsts.values()];
}

function readRow(
  game: Game,
  columns: Column[],
  row: Static<typeof Outcomes>[number],
  { place, faults }: { place: Place; faults: RowFaults },
): Values {
  const { character_id: _id, currencies = {}, cells = {}, ...effects } = row;
  const groups = [
    { prefix: "currencies.", values: currencies, open: columns.filter((it) => !it.operation) },
    { prefix: "", values: effects, open: columns.filter((it) => it.operation) },
    { prefix: "cells.", values: cells, open: columns },
  ];
  const given: Values = {};
  for (const { prefix, values, open } of groups) {
    const complain = (message: string, path: string): void =>
      faults.add(place, message, prefix + path);
    for (const [id, value] of Object.entries(values)) {
      const column = open.find((candidate) => candidate.id === id);
      if (!column) complain(unknownColumn(id, open), id);
      else if (Object.hasOwn(given, id)) complain(`${column.label} is given twice.`, id);
      else if (values === cells)
        given[id] = checkedCell(game, column, String(value), { place, faults });
      else given[id] = checkedValue(game, column, value, complain);
    }
  }
  return Object.fromEntries(columns.map(({ id }) => [id, member(given, id)]));
}

function unknownColumn(id: string, open: Column[]): string {
  const meant = nearest(
    id,
    open.map((column) => column.id),
  );
  return `There is no column ${quote(id)} here.${meant ? ` Did you mean "${meant}"?` : ""}`;
}

/** Reads the rows of a JSON request. Each sets every column that the viewer may fill in. */
export async function readEntries(
  context: Context,
  game: Game,
  rows: Static<typeof Outcomes>,
  faults: RowFaults,
): Promise<Entry[]> {
  const columns = openColumns(game, context.viewer);
  const characters = await loadCharacters(
    context,
    rows.map((row) => row.character_id),
  );
  const entries = rows.flatMap((row, index) => {
    const character = characters.get(row.character_id);
    const place = { number: index + 1, path: `outcomes.${index}`, name: character?.name };
    const given = readRow(game, columns, row, { place, faults });
    if (character?.game === game.id) return [{ place, character, given }];
    faults.add(place, `${game.label} has no such character.`, "character_id");
    return [];
  });
  return withoutRepeats(entries, faults);
}
