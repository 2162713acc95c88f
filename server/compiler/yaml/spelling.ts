import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { isId } from "../ids.ts";
import { isRecord } from "../shape/schema.ts";
import { wordsOf } from "../wording.ts";

const WORD = /\w+/g;

/** A value as rule files write it. Between braces, more text needs quotes. */
export function oneLine(value: unknown, inFlow: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => oneLine(item, true)).join(", ")}]`;
  if (isRecord(value)) {
    const pairs = Object.entries(value).map(
      ([key, inner]) => `${oneLine(key, true)}: ${oneLine(inner, true)}`,
    );
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  if (typeof value !== "string" || /[\n\t]/.test(value)) return JSON.stringify(value);
  if (!inFlow) return stringify(value, { lineWidth: 0, blockQuote: false }).trim();
  const options = { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;
  return stringify([value], options).trim().slice(1, -1);
}

/** Where a formula differs only in its ids, it keeps its quotes and line breaks. */
export function withWordsOf(source: string, value: unknown, wanted: unknown): string | undefined {
  if (typeof value !== "string" || typeof wanted !== "string") return undefined;
  const [was, is] = [wordsOf(value), wordsOf(wanted)];
  const isAlike =
    was.length > 1 &&
    value.replace(WORD, "x") === wanted.replace(WORD, "x") &&
    is.every((word, index) => word === was[index] || isId(word)) &&
    isDeepStrictEqual(wordsOf(source), was);
  let position = 0;
  return isAlike ? source.replace(WORD, () => is[position++] ?? "") : undefined;
}
