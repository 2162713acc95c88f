import { deburr } from "es-toolkit/string";

/** Sorts after every digit and before every letter. Folded text has none, as it is an apostrophe. */
const LONGER_NUMBER = "`";

/** Sorts before a space, and folded text has none. */
const END_OF_ORDER = "\t";

/**
 * Text without case, accents or extra spaces. This is all that data format 1 folded, so it still
 * tells apart the accounts, and finds the imported rows, that were stored then.
 */
export function foldAccents(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * What two spellings of one name have in common: `Łucja O’Hara` is `lucja o'hara`. Other scripts keep
 * their letters. Keys are stored, so a change to this needs an upgrade that makes them again.
 */
export function fold(text: string): string {
  // A lone acute accent would decompose into a space.
  return deburr(foldAccents(text.replaceAll("´", "'")))
    .replace(/[`‘’‚‛′ʹʻʼʽʾʿ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‒–—―−]/g, "-");
}

/** For ids and headings, where `close_combat`, `Close-combat` and `Close combat` are one name. */
export function looseKey(name: string): string {
  return fold(fold(name).replace(/[_.:-]/g, " "));
}

/**
 * Store it in a `*_key` column, to search, sort and compare names on: the stores' own ideas of case
 * and order differ. It holds the folded name, and by code point "Session 2" is before "Session 10".
 */
export function nameKey(name: string): string {
  const folded = fold(name);
  const ordered = folded.replace(/\d+/g, (digits) => {
    const number = digits.replace(/^0+(?=\d)/, "");
    return LONGER_NUMBER.repeat(number.length - 1) + number;
  });
  return ordered === folded ? folded : ordered + END_OF_ORDER + folded;
}
