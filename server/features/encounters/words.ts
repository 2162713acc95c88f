import type { LogEntry, Words } from "../../engine/encounters/index.ts";
import { ERASED, isObject } from "../../runtime/index.ts";

export interface StoredContent extends Pick<LogEntry, "parts" | "checks"> {
  /** The start's entry keeps the seed's hash, where it can never be changed. */
  seal?: string | undefined;
}

interface Sealed {
  content: string;
  words: string;
}

function isWords(value: unknown): value is Words {
  return isObject(value) && typeof value.text === "string" && typeof value.author === "string";
}

/** Splits an entry into what never changes and the users' text, which can be erased. */
export function sealWords(value: StoredContent): Sealed {
  const words: Words[] = [];
  const content = JSON.stringify(value, (_key, part) =>
    isWords(part) ? { word: words.push(part) - 1 } : part,
  );
  return { content, words: JSON.stringify(words) };
}

export function openWords(sealed: Sealed): StoredContent {
  const words: Words[] = JSON.parse(sealed.words);
  return JSON.parse(sealed.content, (_key, part) =>
    isObject(part) && typeof part.word === "number" ? words[part.word] : part,
  );
}

/** The same JSON without one user's text. */
export function eraseWords(json: string, userId: string): string {
  return JSON.stringify(JSON.parse(json), (_key, part) =>
    isWords(part) && part.author === userId ? { ...part, text: ERASED } : part,
  );
}

/** A copy with an ellipsis for every user's text. */
export function withoutWords<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_key, part) => (isWords(part) ? "…" : part)));
}
