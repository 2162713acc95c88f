import {
  currencyVisibility,
  GROUPS,
  kindsOfSheet,
  strictest,
  type Values,
} from "../../../engine/index.ts";
import {
  type Context,
  defineResource,
  type Filter,
  type GroupRight,
  ownersFor,
  type Sort,
  SYSTEM,
  searchIn,
  withItsGroups,
} from "../../../runtime/index.ts";
import { batches, type Row } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import type { CharacterRecord, StaffNote } from "../api.ts";
import { type Character, characterOf, isGroup, withBalances } from "../character.ts";
import { engagementsOf } from "../hooks.ts";
import { plays } from "../move-rights.ts";
import { currentVersions, versionFor } from "../versions.ts";
import { csv } from "./csv.ts";
import { type CachedSheet, cachedSheetOf, shownOf } from "./shown.ts";
import { sightOf, visibleBalances, visibleProblems } from "./visible.ts";

/** The `subject` of an action on a character. */
export interface CharacterRow extends Character {
  owner_name: string;
  portrait_id: string | null;
  reading: CachedSheet;
  currentVersions: number[];
  /** Why it is taken up, such as by a fight, or null. */
  engagement: string | null;
  notes: StaffNote[];
}

async function notesOf({ db, viewer }: Context, ids: string[]): Promise<Row<"character_notes">[]> {
  const notes: Row<"character_notes">[] = [];
  for (const batch of batches(viewer.staffView ? ids : [])) {
    const select = db.selectFrom("character_notes").selectAll().where("character_id", "in", batch);
    notes.push(...(await select.orderBy("id").execute()));
  }
  return notes;
}

async function load(rows: Row<"characters">[], context: Context): Promise<CharacterRow[]> {
  const ids = rows.map(({ id }) => id);
  const notes = await notesOf(context, ids);
  const people = [...rows.map((row) => row.owner_id), ...notes.map((note) => note.author_id)];
  const names = await userNames(context.db, people);
  const nameOf = (id: string): string => names.get(id) ?? SYSTEM.name;
  const engagements = await engagementsOf(context, ids);
  return (await withBalances(context, rows)).map((stored) => {
    const reading = cachedSheetOf(stored);
    const { id, owner_id, portrait_id } = stored.row;
    const character = characterOf(stored, reading.read);
    return Object.assign(character, {
      reading,
      currentVersions: currentVersions(context.viewer, character),
      owner_name: nameOf(owner_id),
      portrait_id,
      engagement: engagements.get(id) ?? null,
      notes: notes
        .filter((note) => note.character_id === id)
        .map(({ id, author_id, text, created_at }) => ({
          id,
          author_id,
          author_name: nameOf(author_id),
          text,
          created_at,
        })),
    });
  });
}

/** `balances.dp` and the like, for those who see that currency on every sheet of every game. */
function balanceSorts({ rules }: Context): Record<string, Sort<"characters">> {
  const ids = new Set(
    kindsOfSheet(rules).flatMap(({ currencies }) => currencies.map(({ id }) => id)),
  );
  const sorts = [...ids].map((id): [string, Sort<"characters">] => {
    const games = kindsOfSheet(rules).filter(({ currencies }) =>
      currencies.some((it) => it.id === id),
    );
    return [
      `balances.${id}`,
      {
        visibility: strictest(games.map((game) => currencyVisibility(game, id))),
        by: (eb) =>
          eb.fn.coalesce(
            eb
              .selectFrom("balances")
              .select("amount")
              .whereRef("character_id", "=", "characters.id")
              .where("currency", "=", id),
            eb.lit(0),
          ),
      },
    ];
  });
  return Object.fromEntries(sorts);
}

function ownedFor(right: GroupRight): Filter<"characters"> {
  return {
    where: (wanted, eb, { viewer }) =>
      eb("owner_id", wanted === "true" ? "in" : "not in", ownersFor(viewer, right)),
  };
}

/** A list without one of these filters holds characters only. */
const NAMES_SHEETS = ["id", "game", "in_game", "owner_id", "mine", "played"];

export const characterResource = defineResource<"characters", CharacterRecord, CharacterRow>({
  name: "characters",
  noun: "character",
  table: "characters",
  permission: "signed_in",
  load,
  ownerId: (row) => row.owner_id,
  fields: {
    public: {
      game: true,
      name: true,
      owner_id: true,
      owner_name: true,
      status: true,
      portrait_id: true,
      is_group: isGroup,
      played: (row, { viewer }) => plays(viewer, row),
      groups: ({ sheet }) => sheet[GROUPS] as Values | undefined,
      sheet: (row, context) => shownOf(row, context).sheet,
      derived: (row, context) => shownOf(row, context).derived,
      balances: (row, context) => visibleBalances(row, sightOf(row, context)),
      created_at: true,
      version: (row, { viewer }) => versionFor(viewer, row),
    },
    owner_and_staff: {
      flagged: true,
      problems: (row, context) => visibleProblems(row, sightOf(row, context)),
    },
    staff_only: { notes: true },
  },
  filters: {
    game: "game",
    owner_id: "owner_id",
    status: "status",
    flagged: "flagged",
    q: searchIn("name_key"),
    is_group: {
      where: (wanted, eb) => eb("owner_id", wanted === "true" ? "=" : "!=", eb.ref("id")),
    },
    /** A game's characters and groups together. */
    in_game: withItsGroups("game"),
    /** The viewer's own characters, and the groups whose private fields they see. */
    mine: ownedFor("sees"),
    /** The sheets that the viewer may buy and trade for. */
    played: ownedFor("spends"),
  },
  impliedFilter: (given) => (NAMES_SHEETS.some((name) => name in given) ? {} : { is_group: false }),
  sorts: {
    name: "name_key",
    game: "game",
    status: "status",
    created_at: "created_at",
    owner_name: {
      by: (eb) =>
        eb
          .selectFrom("users")
          .select("users.name_key")
          .whereRef("users.id", "=", "characters.owner_id"),
    },
    /** The viewer's own characters, and then the others by name. */
    mine: {
      by: (eb, { viewer }) =>
        eb.case().when("owner_id", "=", viewer.id).then("").else(eb.ref("name_key")).end(),
    },
  },
  ruleSorts: balanceSorts,
  defaultSort: ["name", "ASC"],
  csv,
});
