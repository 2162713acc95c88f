import type { SqlBool } from "kysely";
import { foldAccents } from "../../engine/fold.ts";
import type { Game } from "../../engine/index.ts";
import { kindsOfSheet } from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import {
  type Heading,
  Names,
  quote,
  readTable,
  type Spreadsheet,
  type TableRow,
  Unreadable,
} from "../../spreadsheet/index.ts";
import { fold } from "../../store/index.ts";
import { isUnmade, loadCharacters } from "../characters/index.ts";
import { CHARACTER_COLUMN } from "./api.ts";
import { columnsOf, openColumns } from "./columns.ts";
import { type EntryContext, type OutcomeEntry, withoutRepeats } from "./entries.ts";
import { checkedText } from "./read-cell.ts";

const CHARACTER: Heading = { ...CHARACTER_COLUMN, required: true };
const PLAYER: Heading = { id: "player", label: "Player", aliases: ["owner"] };

/** An export has these too. They say nothing about what to pay. */
const REMARKS: Heading[] = [
  { id: "event", label: "Event" },
  { id: "payout_status", label: "Payout status" },
];

interface Candidate {
  id: string;
  label: string;
  owner: string;
  unmade: SqlBool;
}

export async function rosterOf({ db }: Context, game: Game): Promise<Names<Candidate>> {
  const rows = await db
    .selectFrom("characters")
    .innerJoin("users", "users.id", "characters.owner_id")
    .select(["characters.id", "characters.name as label", "users.name as owner"])
    .select((eb) => isUnmade(eb).as("unmade"))
    .where("game", "=", game.id)
    .orderBy("characters.id")
    .execute();
  return new Names(rows, "people");
}

function identify(roster: Names<Candidate>, { cells }: TableRow): string {
  const [name = "", player = ""] = [cells.get(CHARACTER.id), cells.get(PLAYER.id)];
  if (name === "") throw new Unreadable("The name is missing.");
  const all = roster.all(name);
  if (all.length === 0) return roster.one(name, "character").id;
  // An import that was undone and made again leaves a namesake behind.
  const named = all.some(({ unmade }) => !unmade) ? all.filter(({ unmade }) => !unmade) : all;

  const alike = named.filter(({ owner }) => !player || fold(owner) === fold(player));
  // Two accounts may fold alike, as Søren and Soren do.
  const exact = alike.filter(({ owner }) => foldAccents(owner) === foldAccents(player));
  const [match, other] = exact.length > 0 ? exact : alike;
  if (match && !other) return match.id;
  const whose = named.map(({ id, owner }) => `${owner}'s (${id})`).join(" or ");
  if (!match) throw new Unreadable(`${quote(name)} is not ${player}'s, but ${whose}.`);
  throw new Unreadable(
    `${quote(name)} could be ${whose}. Write the id in its place, or add a Player column.`,
  );
}

/** Reads the rows of a spreadsheet. Each sets only the columns that the file has. */
export async function readFile(
  context: Context,
  file: Spreadsheet,
  { game, faults, paid }: EntryContext,
): Promise<OutcomeEntry[]> {
  const columns = openColumns(game, context.viewer);
  const headings = [CHARACTER, PLAYER, ...columns, ...REMARKS];
  const spare = kindsOfSheet(context.rules)
    .flatMap(columnsOf)
    .map(({ label }) => label);
  const rows = readTable(file, { noun: "participant", headings, spare }, faults);
  const roster = await rosterOf(context, game);
  const ids = rows.map((row) => faults.attempt(row, CHARACTER, () => identify(roster, row)));
  const characters = await loadCharacters(
    context,
    ids.filter((id) => id !== undefined),
  );

  const entries = rows.flatMap(({ cells, ...row }, index) => {
    const character = characters.get(ids[index] ?? "");
    const place = { ...row, name: character?.name };
    const reading = { game, place, faults, paid: paid.get(character?.id ?? "") };
    const given = columns.flatMap((column) => {
      const text = cells.get(column.id);
      if (text === undefined) return [];
      return [[column.id, checkedText(column, text, reading)]];
    });
    return character ? [{ place, character, given: Object.fromEntries(given) }] : [];
  });
  return withoutRepeats(entries, faults);
}
