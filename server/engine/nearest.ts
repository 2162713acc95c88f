import { closest, distance } from "fastest-levenshtein";

/** The name that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  const candidates = [...names];
  if (candidates.length === 0) return undefined;
  const typed = word.toLowerCase();
  const best = closest(typed, candidates);
  if (distance(typed, best) <= Math.max(2, typed.length / 3)) return best;
  // A name with a qualifier in front, as `heavy_armour` is for `armour`.
  return candidates.find((name) => typed.endsWith(`_${name}`));
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
