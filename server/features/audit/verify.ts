import { reasonKey } from "../../runtime/audit/chain.ts";
import {
  digestOf,
  hashEntry,
  linkKey,
  linksOf,
  openContent,
  type Texts,
} from "../../runtime/index.ts";
import { type Db, pagesOf, type Row } from "../../store/index.ts";
import { erasedUsers, groupKey, rewordedDigests } from "./erase.ts";

type Entry = Row<"audit">;

/** What an entry is found by. */
interface Filing {
  links: string[];
  reason: string;
}

/** Each entry in order. */
async function* entriesOf(db: Db): AsyncIterable<[Entry, Filing]> {
  let after = 0;
  for await (const page of pagesOf(db, "audit")) {
    const lastId = page.at(-1)?.id ?? after;
    const links = await db
      .selectFrom("audit_links")
      .selectAll()
      .where("audit_id", ">", after)
      .where("audit_id", "<=", lastId)
      .execute();
    const keys = new Map(page.map((entry): [number, string[]] => [entry.id, []]));
    for (const link of links) keys.get(link.audit_id)?.push(linkKey(link));
    const reasons = await db
      .selectFrom("audit_reasons")
      .selectAll()
      .where("audit_id", ">", after)
      .where("audit_id", "<=", lastId)
      .execute();
    const reasonKeys = new Map(reasons.map((row) => [row.audit_id, row.reason_key]));
    for (const entry of page) {
      yield [entry, { links: keys.get(entry.id) ?? [], reason: reasonKeys.get(entry.id) ?? "" }];
    }
    after = lastId;
  }
}

/** Changes to personal text, gathered until a later erasure accounts for them. */
interface Unexplained {
  /** Users whose text is gone, each with its first entry. */
  missing: Map<string, number>;
  /** Texts that differ from their entry's digest, by `groupKey`. */
  altered: Map<string, { entryId: number; digest: string }>;
}

function* contentFaults(
  entry: Entry,
  filing: Filing,
  { missing, altered }: Unexplained,
): Iterable<string> {
  const texts: Texts = JSON.parse(entry.texts);
  for (const [userId, digest] of Object.entries(JSON.parse(entry.digests))) {
    const own = texts[userId];
    if (!own) missing.set(userId, missing.get(userId) ?? entry.id);
    else if (digestOf(own) !== digest) {
      altered.set(groupKey(entry.id, userId), { entryId: entry.id, digest: digestOf(own) });
    }
  }
  const { reason, changes } = openContent(entry);
  for (const userId of erasedUsers(changes)) missing.delete(userId);
  for (const [key, digest] of rewordedDigests(changes)) {
    if (altered.get(key)?.digest === digest) altered.delete(key);
  }
  if (linksOf(entry, changes).map(linkKey).sort().join() !== filing.links.sort().join()) {
    yield `Audit entry ${entry.id} is no longer filed under the records that it changed.`;
  }
  if (reasonKey(reason) !== filing.reason) {
    yield `Audit entry ${entry.id} is no longer filed under its reason.`;
  }
}

export async function* chainFaults(db: Db): AsyncIterable<string> {
  const unexplained: Unexplained = { missing: new Map(), altered: new Map() };
  let previous = { id: 0, hash: "" };
  for await (const [entry, filing] of entriesOf(db)) {
    if (entry.id !== previous.id + 1) {
      yield `Audit entry ${previous.id + 1} is missing.`;
    } else if (hashEntry(previous.hash, entry) !== entry.hash) {
      yield `Audit entry ${entry.id} was altered.`;
    } else {
      try {
        yield* contentFaults(entry, filing, unexplained);
      } catch {
        yield `The text of audit entry ${entry.id} cannot be read.`;
      }
    }
    previous = entry;
  }
  for (const { entryId } of unexplained.altered.values()) {
    yield `The text of audit entry ${entryId} was altered.`;
  }
  for (const id of new Set(unexplained.missing.values())) {
    yield `Text was removed from audit entry ${id}, and no erasure is recorded.`;
  }
  const orphan = await db
    .selectFrom("audit_links")
    .select("audit_id")
    .where("audit_id", ">", previous.id)
    .limit(1)
    .executeTakeFirst();
  if (orphan) yield `The audit log ends at entry ${previous.id}, but there were later ones.`;
}
