import type { Path } from "../diagnostic.ts";
import { isRecord } from "../shape/schema.ts";

/** One place where a word is written. Only the compiler can tell whether it means the renamed thing. */
export interface Mention {
  path: Path;
  /** `whole` is a value that is the word alone, and `quoted` is text in a formula. */
  form: "key" | "whole" | "quoted" | "word";
  renamed: boolean;
  /** How often the compiler's complaints have turned it. */
  turns: number;
}

/** In a template or a chapter, the rest is prose. */
const CODE = /\{[^{}]*\}|\]\(#[\w.]*\)/g;
const PROSE_KEYS = ["label", "description", "section", "topic"];

type Decide = (path: Path, form: Mention["form"]) => string;

function inText(text: string, path: Path, word: string, decide: Decide): string {
  const inCode = (code: string): string =>
    code.replace(/\w+/g, (found, offset: number) => {
      if (found !== word) return found;
      if (text === word) return decide(path, "whole");
      const around = code.charAt(offset - 1) + code.charAt(offset + word.length);
      return decide(path, around === '""' || around === "''" ? "quoted" : "word");
    });
  const isProse =
    path[0] === "chapters" || text.includes("{") || PROSE_KEYS.includes(String(path.at(-1)));
  return isProse ? text.replace(CODE, inCode) : inCode(text);
}

/** A copy of a file's data, with what `decide` gives for each mention. It asks in one fixed order. */
export function respelled(value: unknown, path: Path, word: string, decide: Decide): unknown {
  if (typeof value === "string") return inText(value, path, word, decide);
  if (Array.isArray(value)) {
    return value.map((item, index) => respelled(item, [...path, index], word, decide));
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key === word ? decide([...path, key], "key") : key,
    respelled(inner, [...path, key], word, decide),
  ]);
  return Object.fromEntries(entries);
}
