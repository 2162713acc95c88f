// After a transfer, a character holds the words of more than one owner. Erasing a former owner takes
// theirs, and leaves the others'.

import type { Fields, SheetEdit, Values } from "../../engine/index.ts";
import type { ReadSheet } from "../../engine/sheet/stored.ts";
import { ERASED } from "../../runtime/index.ts";
import type { TextRewriter } from "./erase-text.ts";

/** A text this long that stands inside another owner's was copied, and is no coincidence. */
const PASSAGE_LETTERS = 20;
/** A shorter one, such as "A", would be found in sentences that never quoted it. */
const QUOTE_LETTERS = 3;

const WORD_LETTER = /[\p{L}\p{N}_]/u;

/** How to take one former owner's words out of what was stored about one character. */
export interface TextErasure {
  /** Everyone who has owned it. Its name may be filed with the words of any of them. */
  ownerIds: string[];
  /** For what people typed, such as a sheet or a form. */
  fromValues(fields: Fields, values: Values): Values;
  /** For a sentence or a label, which may quote any of it. */
  fromWording(text: string): string;
}

interface OwnedChange {
  owner_id: string;
  edits: SheetEdit[];
}

/** The texts that first came onto the sheet while this user owned it. `changes` is its whole history. */
export function textsOf(
  userId: string,
  finder: TextRewriter,
  { fields, character, changes }: { fields: Fields; character: ReadSheet; changes: OwnedChange[] },
): Set<string> {
  const seen = new Set([ERASED]);
  const theirs = new Set<string>();
  const creditTo = (ownerId: string | undefined): TextRewriter =>
    finder.doing((text) => {
      if (!seen.has(text) && ownerId === userId) theirs.add(text);
      seen.add(text);
      return text;
    });
  // What no change wrote has stood there since the character was made.
  const firstOwner = creditTo(changes[0]?.owner_id);
  for (const { owner_id, edits } of changes) {
    for (const edit of edits) {
      if (edit.op === "set") firstOwner.edit(fields, { ...edit, after: undefined });
      (edit.op === "remove" ? firstOwner : creditTo(owner_id)).edit(fields, edit);
    }
  }
  firstOwner.values(fields, character.sheet);
  for (const { value } of character.unread) firstOwner.value(undefined, value);
  return theirs;
}

/** Erases a quotation wherever it is not part of a longer word. */
function withoutQuote(text: string, quote: string): string {
  return text.split(quote).reduce((before, after) => {
    const isInWord = WORD_LETTER.test(before.at(-1) ?? "") || WORD_LETTER.test(after.at(0) ?? "");
    return before + (isInWord ? quote : ERASED) + after;
  });
}

function remover(texts: Set<string>, leastLetters: number): (text: string) => string {
  const quotes = [...texts]
    .filter(({ length }) => length >= leastLetters)
    .sort((one, other) => other.length - one.length);
  return (text) => (texts.has(text) ? ERASED : quotes.reduce(withoutQuote, text));
}

export function erasureOf(
  texts: Set<string>,
  finder: TextRewriter,
  ownerIds: string[],
): TextErasure & { typed: TextRewriter } {
  const typed = finder.doing(remover(texts, PASSAGE_LETTERS));
  return {
    ownerIds,
    typed,
    fromValues: (fields, values) => typed.values(fields, values),
    fromWording: remover(texts, QUOTE_LETTERS),
  };
}
