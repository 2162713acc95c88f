import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 16;

/** Someone's own text, short and on one line. */
export function quote(text: string | number): string {
  const whole = String(text);
  return JSON.stringify(whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole);
}

export function listOf(names: readonly unknown[], joiner: "and" | "or" = "or"): string {
  const words = names.slice(0, LONGEST_LIST).map(String);
  const last = names.length > LONGEST_LIST ? `${names.length - LONGEST_LIST} more` : words.pop();
  return words.length > 0 ? `${words.join(", ")} ${joiner} ${last}` : (last ?? "nothing");
}

/** The name that was probably meant, if any is close enough to be a slip. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const word = written.slice(0, LONGEST_QUOTE).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const name of names) {
    const apart = distance(word, name);
    if (apart < bestDistance && apart < name.length) [best, bestDistance] = [name, apart];
  }
  return best ?? names.find((name) => word.length > 2 && name.startsWith(word));
}
