import Type, { type Static } from "typebox";
import { type Game, nearest, type Value, type Values } from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import { MAX_ROWS, quote, type RowFaults, type RowPlace } from "../../spreadsheet/index.ts";
import { type Character, loadCharacters } from "../characters/index.ts";
import { type Award, type OutcomeColumn, openColumns } from "./columns.ts";
import type { Outcome } from "./outcomes.ts";
import { checkedText, checkedValue, type RowReading } from "./read-cell.ts";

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
export interface OutcomeEntry {
  place: RowPlace;
  character: Character;
  given: Values;
}

/** What the rows of one request are read against. */
export interface EntryContext {
  game: Game;
  faults: RowFaults;
  /** The rows whose cells may be sent back as they were paid, by character. */
  paid: Map<string, Outcome>;
}

/** What a row awards: what it sets, over what stood before. */
export function awardOf({ given }: OutcomeEntry, before: Award = {}): Award {
  const merged = Object.entries({ ...before, ...given });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

export function withoutRepeats(entries: OutcomeEntry[], faults: RowFaults): OutcomeEntry[] {
  const firsts = new Map<string, OutcomeEntry>();
  for (const entry of entries) {
    const first = firsts.get(entry.character.id);
    if (first) faults.add(entry.place, `Listed twice: also in row ${first.place.number}.`);
    else firsts.set(entry.character.id, entry);
  }
  return [...firsts.values()];
}

function readRow(
  columns: OutcomeColumn[],
  row: Static<typeof Outcomes>[number],
  reading: RowReading,
): Values {
  const { character_id: _id, currencies = {}, cells = {}, ...effects } = row;
  const { place, faults } = reading;
  const groups = [
    { prefix: "currencies.", values: currencies, open: columns.filter((it) => !it.operation) },
    { prefix: "", values: effects, open: columns.filter((it) => it.operation) },
    { prefix: "cells.", values: cells, open: columns },
  ];
  const given: Values = {};
  for (const { prefix, values, open } of groups) {
    const pathOf = (path: string): string => prefix + path;
    for (const [id, value] of Object.entries<Value>(values)) {
      const column = open.find((candidate) => candidate.id === id);
      if (!column) faults.add(place, unknownColumn(id, open), pathOf(id));
      else if (Object.hasOwn(given, id))
        faults.add(place, `${column.label} is given twice.`, pathOf(id));
      else if (values === cells) given[id] = checkedText(column, String(value), reading);
      else given[id] = checkedValue(column, value, reading, pathOf);
    }
  }
  for (const column of columns.filter(({ id }) => !Object.hasOwn(given, id))) {
    given[column.id] = checkedText(column, "", reading);
  }
  return given;
}

function unknownColumn(id: string, open: OutcomeColumn[]): string {
  const meant = nearest(
    id,
    open.map((column) => column.id),
  );
  return `There is no column ${quote(id)} here.${meant ? ` Did you mean "${meant}"?` : ""}`;
}

/** Reads the rows of a JSON request. Each sets every column that the viewer may fill in. */
export async function readEntries(
  context: Context,
  rows: Static<typeof Outcomes>,
  { game, faults, paid }: EntryContext,
): Promise<OutcomeEntry[]> {
  const columns = openColumns(game, context.viewer);
  const characters = await loadCharacters(
    context,
    rows.map((row) => row.character_id),
  );
  const entries = rows.flatMap((row, index) => {
    const character = characters.get(row.character_id);
    const place = { number: index + 1, path: `outcomes.${index}`, name: character?.name };
    const given = readRow(columns, row, { game, place, faults, paid: paid.get(row.character_id) });
    if (character?.game === game.id) return [{ place, character, given }];
    faults.add(place, `${game.label} has no such character.`, "character_id");
    return [];
  });
  return withoutRepeats(entries, faults);
}
