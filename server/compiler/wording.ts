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

export function wordsOf(text = ""): string[] {
  return text.match(/\w+/g) ?? [];
}
