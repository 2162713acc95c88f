import { isMap, isNode, isScalar, type Pair, parseDocument, stringify, type YAMLMap } from "yaml";

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf("\n", offset - 1) + 1;
}

/** From the start of its first line to the start of the line after it. */
function linesOf(text: string, { key, value }: Pair): [start: number, end: number] {
  const [start = 0, keyEnd = 0] = (isNode(key) && key.range) || [];
  const last = Math.max(keyEnd, (isNode(value) && value.range?.[1]) || 0);
  const end = text.indexOf("\n", text.slice(0, last).trimEnd().length);
  return [lineStart(text, start), end < 0 ? text.length : end + 1];
}

function spliced(
  text: string,
  map: YAMLMap,
  key: string,
  value: unknown,
  isFirst: boolean,
): string {
  const [first, last] = [map.items[0], map.items.at(-1)] as [Pair, Pair];
  const pair = map.items.find((each) => isScalar(each.key) && each.key.value === key);
  const added = isFirst ? linesOf(text, first)[0] : linesOf(text, last)[1];
  const [start, end] = pair ? linesOf(text, pair) : [added, added];
  const indent = /^ */.exec(text.slice(linesOf(text, first)[0]))?.[0] ?? "";
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lines =
    value === undefined
      ? []
      : stringify({ [key]: value }, { lineWidth: 100 })
          .trimEnd()
          .split("\n");
  const before =
    start > 0 && text[start - 1] !== "\n" ? text.slice(0, start) + newline : text.slice(0, start);
  return before + lines.map((line) => indent + line + newline).join("") + text.slice(end);
}

/**
 * A file's text with one key set, or with undefined removed. Only that key's lines change, unless it
 * stands between braces. A file that cannot be read, or lacks the rest of the path, stays as it is.
 */
export function withKey(
  text: string,
  path: string[],
  value: unknown,
  { isFirst = false } = {},
): string {
  const document = parseDocument(text);
  const map = document.getIn(path.slice(0, -1), true);
  if (document.errors.length > 0 || !isMap(map)) return text;
  if (!map.flow) return spliced(text, map, path.at(-1) ?? "", value, isFirst);
  if (value === undefined) document.deleteIn(path);
  else document.setIn(path, value);
  return document.toString({ lineWidth: 0 });
}
