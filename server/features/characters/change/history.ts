import type { SheetEdit } from "../../../engine/index.ts";
import type { Line } from "../../../runtime/index.ts";
import { batches, type Db, type Row } from "../../../store/index.ts";
import type { ChangeKind, ChangeSource } from "../api.ts";

type Parsed = "kind" | "edits" | "lines" | "source_resource" | "source_id";

/** A change as it was written, unfiltered. */
export interface StoredChange extends Omit<Row<"character_changes">, Parsed> {
  kind: ChangeKind;
  source: ChangeSource | null;
  edits: SheetEdit[];
  lines: Line[];
  entries: Pick<Row<"ledger">, "id" | "currency" | "amount">[];
  reversed_by_id: number | null;
}

export async function changesFromRows(
  db: Db,
  rows: Row<"character_changes">[],
): Promise<StoredChange[]> {
  const entries = new Map<number, StoredChange["entries"]>();
  const reversals = new Map<number | null, number>();
  for (const ids of batches(rows.map(({ id }) => id))) {
    const ledger = db.selectFrom("ledger").select(["id", "change_id", "currency", "amount"]);
    for (const { change_id, ...entry } of await ledger.where("change_id", "in", ids).execute()) {
      entries.set(change_id, [...(entries.get(change_id) ?? []), entry]);
    }
    const later = db.selectFrom("character_changes").select(["id", "reverses_id"]);
    for (const { id, reverses_id } of await later.where("reverses_id", "in", ids).execute()) {
      reversals.set(reverses_id, id);
    }
  }
  return rows.map(({ source_resource: resource, source_id: id, ...row }) => ({
    ...row,
    kind: row.kind as ChangeKind,
    source: resource && id ? { resource, id } : null,
    edits: JSON.parse(row.edits),
    lines: JSON.parse(row.lines),
    entries: entries.get(row.id) ?? [],
    reversed_by_id: reversals.get(row.id) ?? null,
  }));
}

/** By id. */
export async function loadChanges(
  db: Db,
  ids: readonly number[],
): Promise<Map<number, StoredChange>> {
  const rows: Row<"character_changes">[] = [];
  for (const batch of batches([...new Set(ids)])) {
    const select = db.selectFrom("character_changes").selectAll().where("id", "in", batch);
    rows.push(...(await select.execute()));
  }
  return new Map((await changesFromRows(db, rows)).map((change) => [change.id, change]));
}

/** The changes of one source or one character that still count, oldest first. */
export async function standingChanges(
  db: Db,
  of: { source: ChangeSource } | { characterId: string },
): Promise<StoredChange[]> {
  const rows = await db
    .selectFrom("character_changes")
    .selectAll()
    .where((eb) =>
      "source" in of
        ? eb.and({ source_id: of.source.id, source_resource: of.source.resource })
        : eb("character_id", "=", of.characterId),
    )
    .orderBy("id")
    .execute();
  const originals = rows.filter((row) => row.reverses_id === null);
  return (await changesFromRows(db, originals)).filter((change) => change.reversed_by_id === null);
}
