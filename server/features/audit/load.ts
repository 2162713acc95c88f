import { VISIBILITIES } from "../../engine/rules/platform.ts";
import type { Change } from "../../runtime/api.ts";
import {
  ContentReader,
  type Context,
  canSee,
  type LoadPurpose,
  type RecordedChange,
  SYSTEM,
  type Viewer,
  visibleChanges,
} from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { AuditEntry } from "./api.ts";
import { contentsOf } from "./contents.ts";
import { eventsOf } from "./events.ts";

const NAMES_SHOWN = 2;
const CHANGES_IN_A_LIST = 50;

type Heading = Omit<Row<"audit">, "content" | "digests" | "texts" | "hash">;

/** Only what the viewer may see. */
type Excerpt = Pick<AuditEntry, "reason" | "subject" | "changes" | "more_changes">;

export interface LoadedEntry extends Heading, Excerpt {
  actor_name: string;
  event: AuditEntry["event"];
}

/** How much of each entry is wanted. */
interface Wanted {
  characterIds: Set<string> | undefined;
  limit: number;
}

function firstVisible(changes: Iterable<RecordedChange>, viewer: Viewer, count: number): Change[] {
  const visible: Change[] = [];
  for (const change of changes) {
    visible.push(...visibleChanges([change], viewer));
    if (visible.length >= count) break;
  }
  return visible;
}

function subjectOf(changes: Change[], unnamed: number): string {
  const names = [...new Set(changes.map((change) => change.subject))];
  const shown = names.slice(0, NAMES_SHOWN);
  const more = names.length - shown.length + unnamed;
  return more > 0 ? `${shown.join(", ")} and ${more} more` : shown.join(", ");
}

/** How many records an entry changed besides those shown. Its links say so without reading it. */
async function countOthers(
  { db, viewer }: Context,
  { id, record_id }: Heading,
  shown: Change[],
): Promise<number> {
  const named = [record_id ?? "", ...shown.map((change) => String(change.record_id))];
  const levels = VISIBILITIES.filter((level) => canSee(viewer, level));
  const { others } = await db
    .selectFrom("audit_links")
    .select(({ fn }) => fn.count<number>("record_id").distinct().as("others"))
    .where("audit_id", "=", id)
    .where("record_id", "not in", [...new Set(named)])
    .where("visibility", "in", levels)
    .executeTakeFirstOrThrow();
  return others;
}

async function excerptOf(
  context: Context,
  heading: Heading,
  content: ContentReader,
  { characterIds, limit }: Wanted,
): Promise<Excerpt> {
  const { viewer } = context;
  const wanted = characterIds ? content.changesTo(characterIds) : content.changes();
  const found = firstVisible(wanted, viewer, limit + 1);
  const changes = found.slice(0, limit);
  const opening = characterIds
    ? firstVisible(content.changes(), viewer, changes.length + 1)
    : found;
  const more_changes = opening.length > changes.length;
  const unnamed = more_changes && !characterIds ? await countOthers(context, heading, changes) : 0;
  return { reason: content.reason, subject: subjectOf(changes, unnamed), changes, more_changes };
}

/** A page holds the first changes of each entry, and a filter by character only that character's. */
export async function loadEntries(
  rows: Heading[],
  context: Context,
  { filter, isPage }: LoadPurpose,
): Promise<LoadedEntry[]> {
  const { db } = context;
  const asked = filter?.character_id;
  const wanted = {
    characterIds: asked === undefined ? undefined : new Set([asked].flat().map(String)),
    limit: isPage ? CHANGES_IN_A_LIST : Number.POSITIVE_INFINITY,
  };
  const names = await userNames(
    db,
    rows.map((row) => row.actor_id),
  );
  const events = await eventsOf(context, rows);
  const headings = new Map(rows.map((row) => [row.id, row]));
  const loaded = new Map<number, LoadedEntry>();
  for await (const stored of contentsOf(db, [...headings.keys()])) {
    const heading = headings.get(stored.id) as Heading;
    const excerpt = await excerptOf(context, heading, new ContentReader(stored), wanted);
    const actor_name = names.get(heading.actor_id) ?? SYSTEM.name;
    const event = events.get(stored.id) ?? null;
    loaded.set(stored.id, { ...heading, ...excerpt, actor_name, event });
  }
  return rows.flatMap(({ id }) => loaded.get(id) ?? []);
}
