import { reasonKey } from "../../runtime/audit/chain.ts";
import { openValue, type SealedContent } from "../../runtime/audit/content.ts";
import {
  ContentReader,
  digestOf,
  ERASED,
  Pace,
  type RecordedChange,
  type Texts,
  type WriteContext,
} from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import type { TextErasure } from "../games/index.ts";

/** The `resource` of a change that gives the new digest of one user's texts in one entry. */
const REWORDED = "audit_texts";

/** Whose text an entry says was erased. `verify` accepts missing text from no one else. */
export function erasedUsers(changes: readonly RecordedChange[]): string[] {
  return changes
    .filter(({ resource }) => resource === "audit")
    .map(({ record_id }) => String(record_id));
}

export function groupKey(entryId: number, userId: string): string {
  return `${entryId} ${userId}`;
}

/** The texts that an entry says it reworded, by `groupKey`. `verify` accepts no other wording. */
export function rewordedDigests(changes: readonly RecordedChange[]): [string, string][] {
  return changes
    .filter(({ resource }) => resource === REWORDED)
    .map(({ record_id, after }) => [String(record_id), String(after)]);
}

/** One entry at a time, since that of a large payout is large. */
async function editTexts(
  tx: Db,
  ids: number[],
  edit: (texts: Texts, entry: { id: number; content: string }) => void,
): Promise<void> {
  const pace = new Pace();
  for (const id of ids) {
    if (pace.isDue) await pace.pause();
    const select = tx.selectFrom("audit").select(["id", "content", "texts"]);
    const entry = await select.where("id", "=", id).executeTakeFirstOrThrow();
    const parsed: Texts = JSON.parse(entry.texts);
    edit(parsed, entry);
    const texts = JSON.stringify(parsed);
    if (texts === entry.texts) continue;
    await tx.updateTable("audit").set({ texts }).where("id", "=", id).execute();
    const reason_key = reasonKey(new ContentReader({ content: entry.content, texts }).reason);
    await tx.updateTable("audit_reasons").set({ reason_key }).where("audit_id", "=", id).execute();
  }
}

export async function eraseTexts({ tx, record }: WriteContext, userId: string): Promise<void> {
  const holders = tx.selectFrom("audit").select("id").where("digests", "like", `%"${userId}"%`);
  const ids = (await holders.execute()).map(({ id }) => id);
  await editTexts(tx, ids, (texts) => {
    delete texts[userId];
  });
  record(
    { resource: "audit", id: userId, name: "Audit log" },
    { label: "A user's text", after: ERASED },
  );
}

/** Rewords what an entry says about one character, and gives the users whose texts that changed. */
function reword(
  texts: Texts,
  { changes }: SealedContent,
  characterId: string,
  { fromWording, ownerIds }: TextErasure,
): Set<string> {
  // An event's row bears a sheet's name, and is in no sheet's history until it is paid.
  const bearsItsName = ({ resource, subject }: SealedContent["changes"][number]): boolean =>
    resource !== "users" &&
    Array.isArray(subject) &&
    ownerIds.includes(subject[0]) &&
    fromWording(openValue<string>(subject, texts)) === ERASED;
  const pointers = changes
    .filter(
      (change) =>
        change.character_id === characterId ||
        (change.character_id === null && bearsItsName(change)),
    )
    .flatMap(({ subject, before, after }) => [subject, before, after])
    .filter((value) => Array.isArray(value));
  const touched = new Set<string>();
  for (const [userId, index] of pointers) {
    const own = texts[userId] ?? [];
    const text = own[index];
    if (text === undefined || fromWording(text) === text) continue;
    own[index] = fromWording(text);
    touched.add(userId);
  }
  return touched;
}

/** From a transfer on, a former owner's words are filed with the next owner's, whose own must stay. */
export async function eraseQuotes(
  { tx, record }: WriteContext,
  byCharacter: Map<string, TextErasure>,
): Promise<void> {
  for (const [characterId, erasure] of byCharacter) {
    const links = tx
      .selectFrom("audit_links")
      .select("audit_id")
      .where("character_id", "=", characterId);
    const entries = await tx
      .selectFrom("audit")
      .select("id")
      .where((eb) =>
        eb.or([
          eb("id", "in", links),
          ...erasure.ownerIds.map((id) => eb("digests", "like", `%"${id}"%`)),
        ]),
      )
      .orderBy("id")
      .execute();
    const ids = entries.map(({ id }) => id);
    await editTexts(tx, ids, (texts, { id, content }) => {
      for (const userId of reword(texts, JSON.parse(content), characterId, erasure)) {
        const digest = digestOf(texts[userId] ?? []);
        record(
          { resource: REWORDED, id: groupKey(id, userId), name: `Audit entry ${id}` },
          { label: "Fingerprint without their words", after: digest, visibility: "staff_only" },
        );
      }
    });
  }
}
