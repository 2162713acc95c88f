import { randomUUID } from "node:crypto";
import type { Row } from "../../store/index.ts";
import { sha256 } from "../secrets.ts";
import type { RecordedChange } from "./changes.ts";

export const ERASED = "[erased]";

export interface Content {
  reason: string | null;
  changes: readonly RecordedChange[];
}

/** One user's texts in one entry, after a salt. The salt goes with them, so no guess can be tested. */
export type Texts = Record<string, string[]>;

type Pointer = [userId: string, index: number];
type Sealed<Value> = Value | Pointer;

interface SealedChange extends Omit<RecordedChange, "subject" | "before" | "after"> {
  subject: Sealed<string>;
  before: Sealed<RecordedChange["before"]>;
  after: Sealed<RecordedChange["after"]>;
}

/** `ContentReader` relies on this order, and on each change beginning with its `resource`. */
export interface SealedContent {
  reason: Sealed<string | null>;
  changes: SealedChange[];
}

type ContentColumns = Pick<Row<"audit">, "content" | "digests" | "texts">;

export function digestOf(texts: string[]): string {
  return sha256(JSON.stringify(texts));
}

/** Moves personal text out of what the chain hashes, and leaves its digest there. */
export function sealContent({ reason, changes }: Content, actorId: string | null): ContentColumns {
  const texts: Texts = {};
  function seal<Value>(value: Value, userId: string | null): Sealed<Value> {
    if (typeof value !== "string" || userId === null) return value;
    texts[userId] ??= [randomUUID()];
    const own = texts[userId];
    const known = own.indexOf(value);
    return [userId, known === -1 ? own.push(value) - 1 : known];
  }

  const content: SealedContent = {
    reason: seal(reason, actorId),
    changes: changes.map((change) => ({
      ...change,
      subject: seal(change.subject, change.owner_id),
      before: seal(change.before, change.author_id),
      after: seal(change.after, change.author_id),
    })),
  };
  const digests = Object.entries(texts).map(([userId, own]) => [userId, digestOf(own)]);
  return {
    content: JSON.stringify(content),
    digests: JSON.stringify(Object.fromEntries(digests)),
    texts: JSON.stringify(texts),
  };
}

export function openValue<Value extends string | number | null>(
  value: Sealed<Value>,
  texts: Texts,
): Value | string {
  return Array.isArray(value) ? (texts[value[0]]?.[value[1]] ?? ERASED) : value;
}

export function openChange(change: SealedChange, texts: Texts): RecordedChange {
  return {
    ...change,
    subject: openValue(change.subject, texts),
    before: openValue(change.before, texts),
    after: openValue(change.after, texts),
  };
}

export function openContent(entry: ContentColumns): Content {
  const { reason, changes }: SealedContent = JSON.parse(entry.content);
  const texts: Texts = JSON.parse(entry.texts);
  return {
    reason: openValue(reason, texts),
    changes: changes.map((change) => openChange(change, texts)),
  };
}
