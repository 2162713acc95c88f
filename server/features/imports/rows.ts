import Type, { type Static } from "typebox";
import {
  type Game,
  isValues,
  kindsOfSheet,
  mapEntries,
  member,
  sheetFields,
  type Value,
  type Values,
} from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  CHARACTER_HEADINGS,
  type Heading,
  MAX_ROWS,
  Names,
  quote,
  type RowFaults,
  type RowPlace,
  readCell,
  readTable,
  type SheetColumn,
  type Spreadsheet,
  sheetColumns,
  type TableRow,
} from "../../spreadsheet/index.ts";
import type { CharacterStatus } from "../characters/api.ts";

const OPEN = { additionalProperties: true };

/** What is inside each is checked against the game, so that each complaint can name its row. */
export const JsonCharacters = Type.Array(
  Type.Object({
    owner: Type.Optional(Type.String({ description: "A user's name or id." })),
    status: Type.Optional(Type.String({ description: "active (the default), retired or dead." })),
    sheet: Type.Optional(Type.Object({}, OPEN)),
    balances: Type.Optional(Type.Object({}, OPEN)),
  }),
  { title: "Characters", minItems: 1, maxItems: MAX_ROWS },
);

/** One character as the file gives it, not yet checked against the rules. */
export interface GivenRow {
  place: RowPlace;
  /** In an export: the character's id where it comes from. */
  id?: string | undefined;
  owner: string;
  status: CharacterStatus;
  sheet: Values;
  balances: Values;
  /** The paths of cells that could not be read, and so are missing above. */
  unread: string[];
}

const { id: ID, owner: OWNER, status: STATUS, game: GAME } = CHARACTER_HEADINGS;

const STATUSES = new Names<{ id: CharacterStatus; label: string }>([
  { id: "active", label: "Active" },
  { id: "retired", label: "Retired" },
  { id: "dead", label: "Dead" },
]);

function readStatus(place: RowPlace, text: string | undefined, faults: RowFaults): CharacterStatus {
  if (!text) return "active";
  return faults.attempt(place, STATUS, () => STATUSES.one(text, "status").id) ?? "active";
}

function named(place: RowPlace, name: Value): RowPlace {
  return {
    ...place,
    name: typeof name === "string" ? name.trim() : "",
  };
}

export function readJsonRows(given: Static<typeof JsonCharacters>, faults: RowFaults): GivenRow[] {
  return given.map(({ owner = "", status, sheet = {}, balances = {} }, index) => {
    const at = { number: index + 1, path: `characters.${index}` };
    const place = named(at, member(sheet as Values, "name"));
    const values = { sheet: sheet as Values, balances: balances as Values, unread: [] };
    return { place, owner: owner.trim(), status: readStatus(place, status, faults), ...values };
  });
}

export function templateHeadings(rules: RuleSet, game: Game): string[] {
  const columns = sheetColumns(rules, game).filter((it) => it.inTemplate);
  const headings = [OWNER, ...columns, ...game.currencies.filter((it) => !it.retired), STATUS];
  return headings.map(({ label }) => label);
}

/** A file of one game's characters, and the columns of the sheet that it has. */
export function readCharacterTable(
  rules: RuleSet,
  game: Game,
  file: Spreadsheet,
  required: string[],
  faults: RowFaults,
): { rows: TableRow[]; columns: SheetColumn[] } {
  const known = sheetColumns(rules, game);
  const currencies = game.currencies.map(({ id, label }) => ({ id, label }));
  const headings = [...Object.values(CHARACTER_HEADINGS), ...currencies, ...known].map(
    (heading): Heading => ({ ...heading, required: required.includes(heading.id) }),
  );
  const spare = kindsOfSheet(rules).flatMap((kind) => kind.currencies.map(({ label }) => label));
  const rows = readTable(file, { noun: "character", headings, spare }, faults);
  return { rows, columns: known.filter(({ id }) => rows[0]?.cells.has(id)) };
}

function put(holder: Values, [step, ...rest]: SheetColumn["path"], value: Value): void {
  const key = String(step);
  const inner = member(holder, key);
  const next = isValues(inner) ? inner : {};
  holder[key] = rest.length === 0 ? value : next;
  if (rest.length > 0) put(next, rest, value);
}

function readSheet(
  game: Game,
  columns: SheetColumn[],
  { cells, place }: { cells: TableRow["cells"]; place: RowPlace },
  faults: RowFaults,
): Pick<GivenRow, "sheet" | "unread"> {
  const filled = columns.filter(({ id }) => cells.get(id));
  const sheet: Values = {};
  const unread: string[] = [];
  for (const column of filled) {
    const before = faults.count;
    const whole = filled.find(({ id }) => column.id.startsWith(`${id}.`));
    if (whole) faults.add(place, `Fill in ${whole.label} or ${column.label}, not both.`, column.id);
    const text = cells.get(column.id) ?? "";
    const value = faults.attempt(place, column, () => readCell(game, column.field, text));
    if (faults.count > before) unread.push(["sheet", ...column.path].join("."));
    else if (value !== undefined) put(sheet, column.path, value);
  }
  // Numbered columns were gathered under their numbers, which may have gaps.
  const listed = (value: Value, id: string): Value =>
    sheetFields(game)[id]?.type === "list" && isValues(value) ? Object.values(value) : value;
  return { sheet: mapEntries(sheet, listed), unread };
}

export function readCsvRows(
  rules: RuleSet,
  game: Game,
  file: Spreadsheet,
  faults: RowFaults,
): GivenRow[] {
  const { rows, columns } = readCharacterTable(rules, game, file, [OWNER.id, "name"], faults);
  const thisGame = new Names([game]);

  return rows.map(({ cells, ...at }) => {
    const place = named(at, cells.get("name"));
    const gameName = cells.get(GAME.id);
    if (gameName && thisGame.all(gameName).length === 0) {
      faults.add(place, `This import is for ${game.label}, not ${quote(gameName)}.`, GAME.id);
    }
    const { sheet, unread } = readSheet(game, columns, { cells, place }, faults);
    const balances: Values = {};
    for (const currency of game.currencies) {
      const text = cells.get(currency.id) ?? "";
      const read = (): Value => readCell(game, { type: "number" }, text) ?? 0;
      balances[currency.id] = faults.attempt(place, currency, read);
      if (balances[currency.id] === undefined) unread.push(`balances.${currency.id}`);
    }
    const status = readStatus(place, cells.get(STATUS.id), faults);
    const id = cells.get(ID.id) || undefined;
    return { place, id, owner: cells.get(OWNER.id) ?? "", status, sheet, balances, unread };
  });
}
