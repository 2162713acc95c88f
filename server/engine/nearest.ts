import { closest, distance } from "fastest-levenshtein";

function lettersOf(word: string): string {
  return [...word].sort().join("");
}

/** Two slips turn a short word into almost any other, as `date` into `name`, so it must begin alike. */
function isNear(typed: string, name: string): boolean {
  const slips = distance(typed, name.toLowerCase());
  const length = Math.max(typed.length, name.length);
  if (length >= 6) return slips <= Math.max(2, typed.length / 3);
  if (slips !== 2) return slips <= (length >= 3 ? 1 : 0);
  return lettersOf(typed) === lettersOf(name) || (length >= 4 && typed[0] === name[0]);
}

/** The name that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  const candidates = [...names];
  if (candidates.length === 0) return undefined;
  const typed = word.toLowerCase();
  const best = closest(typed, candidates);
  if (isNear(typed, best)) return best;
  // The closest may tie with one that is only a swap away.
  const swapped = candidates.find((name) => name.length === typed.length && isNear(typed, name));
  if (swapped) return swapped;
  // A name with a qualifier in front, as `heavy_armour` is for `armour`.
  return candidates.find((name) => typed.endsWith(`_${name}`));
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
