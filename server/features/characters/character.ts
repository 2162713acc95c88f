import {
  type Balances,
  type CharacterState,
  findSheetViolations,
  type Game,
  withGroups,
} from "../../engine/index.ts";
import { findUnread, type ReadSheet, readStored } from "../../engine/sheet/stored.ts";
import { type Context, notFound, type Target } from "../../runtime/index.ts";
import { type Row, reusableForIds } from "../../store/index.ts";
import { gameOf } from "../games/index.ts";
import type { CharacterStatus } from "./api.ts";
import { balancesOf } from "./balances.ts";
import { type Belonging, belongingsOf, groupFacts } from "./belonging.ts";

const PAGE = 500;

/**
 * A character or a group, whole and unfiltered. It leaves the server only through its resource. Its balances
 * include what it holds of currencies that the rules have dropped.
 */
export interface Character extends CharacterState, ReadSheet {
  id: string;
  game: string;
  name: string;
  /** A group's is its own id, which stands for its members. */
  owner_id: string;
  status: CharacterStatus;
  flagged: boolean;
  created_at: string;
  version: number;
  private_changes: number;
  staff_only_changes: number;
  belongings: Belonging[];
}

type Reader = Pick<Context, "db" | "rules">;

export function isGroup({ id, owner_id }: Pick<Character, "id" | "owner_id">): boolean {
  return id === owner_id;
}

export function characterTarget({ id, name, owner_id }: Character): Target {
  return { resource: "characters", id, name, ownerId: owner_id, characterId: id };
}

/** Why a character buys and joins nothing, if that is so. */
export function whyInactive({ name, status }: Pick<Character, "name" | "status">): string | null {
  return status === "active" ? null : `${name} is ${status}.`;
}

/** Why a sheet is flagged, if it is. */
export function problemsOf(game: Game, state: CharacterState & ReadSheet): string[] {
  const violations = [...findUnread(game, state.unread), ...findSheetViolations(game, state)];
  return violations.map(({ message }) => message);
}

const characterRows = reusableForIds((db, ids) =>
  db.selectFrom("characters").selectAll().where("id", "in", ids),
);

/** A row of `characters` with its game and balances, before its sheet is read. */
export interface StoredCharacter {
  row: Row<"characters">;
  game: Game;
  balances: Balances;
  belongings: Belonging[];
}

export async function withBalances(
  { db, rules }: Reader,
  rows: Row<"characters">[],
): Promise<StoredCharacter[]> {
  const ids = rows.map(({ id }) => id);
  const held = await balancesOf(db, ids);
  const joiners = rows.filter(({ game }) => gameOf(rules, game).group_sheets);
  const belongings = await belongingsOf(
    db,
    joiners.map(({ id }) => id),
  );
  return rows.map((row) => {
    const game = gameOf(rules, row.game);
    const amounts = held.get(row.id);
    const balances: Balances = { ...amounts };
    for (const { id } of game.currencies) balances[id] ??= 0;
    return { row, game, balances, belongings: belongings.get(row.id) ?? [] };
  });
}

export function readSheet({ row, game, balances, belongings }: StoredCharacter): ReadSheet {
  const { sheet, unread } = readStored(game, { sheet: JSON.parse(row.sheet), balances });
  return { sheet: withGroups(sheet, groupFacts(game, belongings)), unread };
}

export function characterOf(
  { row, balances, belongings }: StoredCharacter,
  read: ReadSheet,
): Character {
  const { id, game, name, owner_id, status, created_at } = row;
  const { version, private_changes, staff_only_changes } = row;
  return {
    id,
    game,
    name,
    owner_id,
    status,
    flagged: row.flagged === 1,
    created_at,
    version,
    private_changes,
    staff_only_changes,
    sheet: read.sheet,
    unread: read.unread,
    balances,
    belongings,
  };
}

/** Turns rows of `characters` into characters, in the same order. */
export async function charactersFromRows(
  context: Reader,
  rows: Row<"characters">[],
): Promise<Character[]> {
  const stored = await withBalances(context, rows);
  return stored.map((character) => characterOf(character, readSheet(character)));
}

/** By id. One that does not exist is left out. */
export async function loadCharacters(
  context: Reader,
  ids: readonly string[],
): Promise<Map<string, Character>> {
  const characters = await charactersFromRows(context, await characterRows(context.db, ids));
  return new Map(characters.map((character) => [character.id, character]));
}

export function pickCharacter(characters: Map<string, Character>, id: string): Character {
  const character = characters.get(id);
  if (!character) throw notFound("character");
  return character;
}

export async function loadCharacter(context: Reader, id: string): Promise<Character> {
  return pickCharacter(await loadCharacters(context, [id]), id);
}

/** Every character of a game, a page at a time, so that memory stays bounded. */
export async function* characterPages(context: Reader, game: string): AsyncGenerator<Character[]> {
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: Row<"characters">[] = await context.db
      .selectFrom("characters")
      .selectAll()
      .where("id", ">", after)
      .where("game", "=", game)
      .orderBy("id")
      .limit(PAGE)
      .execute();
    if (rows.length > 0) yield await charactersFromRows(context, rows);
    after = rows[PAGE - 1]?.id;
  }
}
