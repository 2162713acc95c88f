/** The step into an entry of a list. */
export const ITEM = "-";

export interface Place {
  /** The keys that lead to the cursor. */
  path: string[];
  /** Whether a key could be typed here. */
  atKey: boolean;
}

interface Level {
  indent: number;
  key: string;
}

/** An open `{` or `[`, with the key whose value is being written. */
interface Bracket {
  key: string | undefined;
}

const BLOCK_LINE = /^( *)(- +)?(?:([\w<]+):(?: +|$))?(?:&\w+ *)?(.*)$/;
const FLOW_TOKEN = /"[^"]*"?|'[^']*'|\s#.*|[\w<]+:(?=\s|$)|[{}[\],]/g;

function readFlow(text: string, open: Bracket[]): void {
  for (const [token] of text.matchAll(FLOW_TOKEN)) {
    const inner = open.at(-1);
    if (token === "{" || token === "[") open.push({ key: token === "[" ? ITEM : undefined });
    else if (token === "}" || token === "]") open.pop();
    else if (!inner || inner.key === ITEM) continue;
    else if (token === ",") inner.key = undefined;
    else if (token.endsWith(":")) inner.key ??= token.slice(0, -1);
  }
}

/** Where the end of this text stands. It goes by indents and brackets, as half-typed YAML does not parse. */
export function placeAfter(text: string): Place {
  const lines = text.split("\n");
  const open: Bracket[] = [];
  let levels: Level[] = [];
  let atKey = true;
  for (const [index, line] of lines.entries()) {
    if (open.length > 0) {
      readFlow(line, open);
      continue;
    }
    if (index < lines.length - 1 && /^\s*(#|$)/.test(line)) continue;
    const [, spaces = "", dash = "", key, rest = ""] = BLOCK_LINE.exec(line) ?? [];
    levels = levels.filter(({ indent }) => indent < spaces.length);
    if (dash) levels.push({ indent: spaces.length, key: ITEM });
    if (key) levels.push({ indent: spaces.length + dash.length, key });
    atKey = key === undefined && rest === "";
    if (/^[{[]/.test(rest)) readFlow(rest, open);
  }
  const path = [...levels, ...open].flatMap(({ key }) => key ?? []);
  return { path, atKey: open.length > 0 ? open.at(-1)?.key === undefined : atKey };
}

/** How far the line after this text is indented: deeper under a key that has no value yet. */
export function indentAfter(text: string): number {
  const line = text.split("\n").findLast((each) => each.trim() !== "") ?? "";
  const [, spaces = "", dash = "", key, rest = ""] = BLOCK_LINE.exec(line) ?? [];
  if (!key) return spaces.length;
  return spaces.length + dash.length + (/^([>|][-+]?)?\s*(#.*)?$/.test(rest) ? 2 : 0);
}
