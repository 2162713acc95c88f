import { type Field, type Game, labelOf, rowsOf } from "../index.ts";

/** A part of a formula in words, with enough of its type to name what is read from it. */
export interface Meaning {
  text: string;
  /** How tightly the words hold together; a looser part is put in brackets. */
  binding?: number;
  /** Its opposite, where that has better words than "does not apply". */
  negated?: string;
  /** For dice: their sum, such as "2d6". */
  total?: string;
  member?(name: string, holder: string): Meaning | undefined;
  /** One entry of a list, map or table. */
  entry?(): Meaning;
}

export type Names = Record<string, () => Meaning>;

export function wordsFor(id: string): string {
  return labelOf({}, id);
}

export function partOf(holder: string, part: string): string {
  return holder ? `${holder}’s ${part}` : part;
}

/** A field called `label`, which belongs to `owner` if to anything. */
function fieldMeaning(game: Game, field: Field, label: string, owner = ""): Meaning {
  const text = partOf(owner, label);
  switch (field.type) {
    case "choice":
      return rowMeaning(game, field.table, text);
    case "record":
      return { text, member: (name, holder) => namedField(game, field.fields, name, holder) };
    case "list":
      return { text, entry: () => fieldMeaning(game, field.of, text) };
    case "map":
      return {
        text,
        entry: () => fieldMeaning(game, field.of, text),
        member(name: string): Meaning | undefined {
          const row = rowsOf(game, field.table).find(({ id }) => id === name);
          return row && fieldMeaning(game, field.of, row.label, owner);
        },
      };
    case "entry": {
      const list = game.sheet.find(({ id }) => id === field.list);
      return list?.type === "list" ? fieldMeaning(game, list.of, text) : { text };
    }
    default:
      return { text };
  }
}

export function namedField(
  game: Game,
  fields: Record<string, Field> | undefined,
  name: string,
  owner = "",
): Meaning | undefined {
  const field = fields?.[name];
  return field && fieldMeaning(game, field, labelOf(field, name), owner);
}

function rowMeaning(game: Game, table: string, text: string): Meaning {
  const columns = game.tables.find(({ id }) => id === table)?.columns;
  return {
    text,
    member(name: string, holder: string): Meaning | undefined {
      if (name === "id" || name === "label") return { text: holder };
      if (name === "position") return { text: partOf(holder, "place in its table") };
      return namedField(game, columns, name, holder);
    },
  };
}

function tableMeaning(game: Game, table: string): Meaning {
  const text = game.tables.find(({ id }) => id === table)?.label ?? wordsFor(table);
  return {
    text,
    entry: () => rowMeaning(game, table, text),
    member(name: string): Meaning | undefined {
      const row = rowsOf(game, table).find(({ id }) => id === name);
      return row && rowMeaning(game, table, row.label);
    },
  };
}

/** A name such as `settings`, which is never said itself. */
export function group(member: (name: string) => Meaning | undefined): () => Meaning {
  return () => ({ text: "", member });
}

function labelIn(entries: { id: string; label: string }[]): () => Meaning {
  return group((name) => ({ text: labelOf(entries.find(({ id }) => id === name) ?? {}, name) }));
}

/** What every formula of a game can name. A setting reads as its value. */
export function gameNames(game: Game): Names {
  const sheet = game.sheet.map((field) => [
    field.id,
    () => fieldMeaning(game, field, labelOf(field, field.id)),
  ]);
  return {
    ...Object.fromEntries(sheet),
    tables: group((name) => tableMeaning(game, name)),
    settings: group((name) => ({
      text: String(game.settings.find(({ id }) => id === name)?.value),
    })),
    derived: labelIn(game.derived),
    balances: labelIn(game.currencies),
    it: () => ({ text: "each one" }),
    key: () => ({ text: "its name" }),
    none: () => ({ text: "nothing" }),
    today: () => ({ text: "today" }),
  };
}
