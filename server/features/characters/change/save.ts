import type { Insertable } from "kysely";
import type { Game } from "../../../engine/index.ts";
import { toStored } from "../../../engine/sheet/stored.ts";
import { hasStakeIn, SYSTEM, type Viewer, type WriteContext } from "../../../runtime/index.ts";
import {
  type Db,
  insertMany,
  nameKey,
  type Row,
  reusable,
  type Tables,
} from "../../../store/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Character } from "../character.ts";
import { entryVisibility } from "./lines.ts";
import type { PostedChange } from "./post.ts";

type Stamp = Pick<Row<"ledger">, "actor_id" | "created_at" | "rules_hash">;

const lastChange = reusable((db) =>
  db.selectFrom("character_changes").select("id").orderBy("id", "desc").limit(1),
);

/** Writers take turns, so the next ids can be given out before their rows are written. */
export async function lastChangeId(tx: Db): Promise<number> {
  return (await lastChange(tx))[0]?.id ?? 0;
}

function characterRow(game: Game, character: Character): Insertable<Tables["characters"]> {
  const { id, name, owner_id, status, created_at } = character;
  const { version, private_changes, staff_only_changes } = character;
  return {
    id,
    game: game.id,
    name,
    name_key: nameKey(name),
    owner_id,
    status,
    sheet: JSON.stringify(toStored(game, character)),
    flagged: character.flagged ? 1 : 0,
    created_at,
    version,
    private_changes,
    staff_only_changes,
  };
}

const CONTENT = ["sheet", "flagged", "version", "private_changes", "staff_only_changes"] as const;
const INDEXED = ["name", "name_key", "owner_id", "status"] as const;

function isListedAlike(one: Character, other: Character | undefined): boolean {
  return one.name === other?.name && one.owner_id === other.owner_id && one.status === other.status;
}

/** `stored` saves work: SQLite rewrites the indexes of a column that is set, even to what it holds. */
export async function saveCharacters(
  { tx, rules }: WriteContext,
  characters: Character[],
  stored?: Map<string, Character>,
): Promise<void> {
  const keepIndexes = characters.every((one) => isListedAlike(one, stored?.get(one.id)));
  const rows = characters.map((one) => characterRow(gameOf(rules, one.game), one));
  await insertMany(tx, "characters", rows, {
    key: ["id"],
    columns: keepIndexes ? CONTENT : [...CONTENT, ...INDEXED],
  });
}

/** Writes the history of a batch, and with it the balances that its ledger entries moved. */
export async function saveChanges(context: WriteContext, changes: PostedChange[]): Promise<void> {
  const { tx, viewer, now, rules } = context;
  const actor_id = viewer.id === SYSTEM.id ? null : viewer.id;
  const stamp = { actor_id, created_at: now, rules_hash: rules.hash };
  await insertMany(
    tx,
    "character_changes",
    changes.map((change) => changeRow(change, stamp, viewer)),
  );
  await insertMany(
    tx,
    "ledger",
    changes.flatMap((change) => ledgerRows(change, stamp)),
  );
  await insertMany(
    tx,
    "rolls",
    changes.flatMap((change) => rollRows(change, stamp)),
  );
  await saveBalances(tx, changes);
}

function changeRow(change: PostedChange, stamp: Stamp, viewer: Viewer): Row<"character_changes"> {
  const { id, draft, before, after, edits, lines } = change;
  const statusChanged = before.status !== after.status;
  return {
    id,
    character_id: before.id,
    owner_id: draft.authorId ?? (hasStakeIn(viewer, before.owner_id) ? viewer.id : before.owner_id),
    kind: draft.kind,
    summary: draft.summary,
    reason: draft.reason ?? null,
    source_resource: draft.source?.resource ?? null,
    source_id: draft.source?.id ?? null,
    other_id: draft.otherId ?? draft.reverses?.other_id ?? null,
    edits: JSON.stringify(edits),
    lines: JSON.stringify(lines),
    status_before: statusChanged ? before.status : null,
    status_after: statusChanged ? after.status : null,
    reverses_id: draft.reverses?.id ?? null,
    visibility: entryVisibility(lines),
    ...stamp,
  };
}

function ledgerRows(
  { id, draft, before }: PostedChange,
  stamp: Stamp,
): Insertable<Tables["ledger"]>[] {
  const moved = Object.entries(draft.amounts ?? {}).filter(([, amount]) => amount !== 0);
  return moved.map(([currency, amount]) => ({
    change_id: id,
    game: before.game,
    character_id: before.id,
    currency,
    amount,
    kind: draft.kind,
    event_id: draft.source?.resource === "events" ? draft.source.id : null,
    reverses_id: draft.reverses?.entries.find((entry) => entry.currency === currency)?.id ?? null,
    ...stamp,
  }));
}

function rollRows({ id, rollId, draft }: PostedChange, stamp: Stamp): Row<"rolls">[] {
  if (!draft.roll || !rollId) return [];
  return [
    {
      id: rollId,
      change_id: id,
      character_id: draft.characterId,
      move: draft.roll.move,
      input: JSON.stringify(draft.roll.input),
      checks: JSON.stringify(draft.roll.checks),
      rerolls_id: draft.roll.rerollsId ?? null,
      created_at: stamp.created_at,
      rules_hash: stamp.rules_hash,
    },
  ];
}

async function saveBalances(tx: Db, changes: PostedChange[]): Promise<void> {
  const latest = new Map<string, Row<"balances">>();
  for (const { draft, after } of changes) {
    for (const currency of Object.keys(draft.amounts ?? {})) {
      const amount = after.balances[currency] ?? 0;
      latest.set(`${after.id} ${currency}`, { character_id: after.id, currency, amount });
    }
  }
  await insertMany(tx, "balances", [...latest.values()], {
    key: ["character_id", "currency"],
    columns: ["amount"],
  });
}
