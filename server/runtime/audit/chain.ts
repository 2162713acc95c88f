import { type Db, fold, insertMany, type Row, reusable } from "../../store/index.ts";
import { sha256 } from "../secrets.ts";
import type { RecordedChange } from "./changes.ts";
import { type Content, ERASED, sealContent } from "./content.ts";

type Entry = Row<"audit">;
type Heading = Omit<Entry, "id" | "content" | "digests" | "texts" | "hash">;

/** The fields are in a fixed order and JSON is stored as text, so both stores give the same bytes. */
export function hashEntry(previousHash: string, entry: Omit<Entry, "hash">): string {
  return sha256(
    JSON.stringify([
      previousHash,
      entry.id,
      entry.at,
      entry.actor_id,
      entry.resource,
      entry.action,
      entry.label,
      entry.record_id,
      entry.visibility,
      entry.self_dealing,
      entry.rules_hash,
      entry.content,
      entry.digests,
    ]),
  );
}

export function linkKey(link: Row<"audit_links">): string {
  return `${link.audit_id} ${link.record_id} ${link.character_id} ${link.visibility}`;
}

export function linksOf(
  entry: Pick<Entry, "id" | "record_id" | "visibility">,
  changes: readonly RecordedChange[],
): Row<"audit_links">[] {
  const links = changes.map((change) => ({
    audit_id: entry.id,
    record_id: String(change.record_id),
    character_id: change.character_id ?? "",
    visibility: entry.visibility === "staff_only" ? entry.visibility : change.visibility,
  }));
  const { id: audit_id, record_id, visibility } = entry;
  const covered = links.some((l) => l.record_id === record_id && l.visibility !== "staff_only");
  if (record_id !== null && !covered) {
    links.push({ audit_id, record_id, character_id: "", visibility });
  }
  return [...new Map(links.map((link) => [linkKey(link), link])).values()];
}

/** What a search compares a reason by. Nothing finds one that is missing or erased. */
export function reasonKey(reason: string | null): string {
  return reason === null || reason === ERASED ? "" : fold(reason);
}

const lastEntry = reusable((db) =>
  db.selectFrom("audit").select(["id", "hash"]).orderBy("id", "desc").limit(1),
);

/** Writers take turns, so the last entry cannot change under us. Returns the new entry's id. */
export async function appendEntry(tx: Db, heading: Heading, content: Content): Promise<number> {
  const [last] = await lastEntry(tx);
  const entry = { id: (last?.id ?? 0) + 1, ...heading, ...sealContent(content, heading.actor_id) };
  await insertMany(tx, "audit", [{ ...entry, hash: hashEntry(last?.hash ?? "", entry) }]);
  await insertMany(tx, "audit_links", linksOf(entry, content.changes));
  const reason_key = reasonKey(content.reason);
  if (reason_key) await insertMany(tx, "audit_reasons", [{ audit_id: entry.id, reason_key }]);
  return entry.id;
}
