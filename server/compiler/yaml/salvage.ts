import { type Document, isDocument } from "yaml";
import { parseSyntax, type TextFault } from "./syntax.ts";

/** Each attempt parses the whole file again. */
const MAX_SET_ASIDE = 8;
const KEY = /^ *(\w+):?/;
const ANCHOR = /(?<=&)[\w-]+/g;
const ALIAS = /(?<=\*)[\w-]+/g;

type Span = [first: number, end: number];

export interface Salvaged {
  /** The lines that `document` was read from. They keep their numbers. */
  lines: string[];
  /** Absent if nothing could be read. */
  document: Document.Parsed | undefined;
  /** The syntax errors, each with the lines in which it was found. */
  errors: { fault: TextFault; lines: string[] }[];
  /** The numbers of the lines that were not read, from 1. */
  setAside: Set<number>;
}

function indentOf(line: string): number {
  return line.search(/[^ ]/);
}

function isContent(line: string): boolean {
  return /^ *[^\s#]/.test(line);
}

function entryDepth(lines: string[]): number {
  return indentOf(lines.find((line) => isContent(line) && indentOf(line) > 0) ?? "");
}

/** The first line and the line after the last of the table's entry that holds this line. */
function entryAround(lines: string[], at: number): Span | undefined {
  const depth = entryDepth(lines);
  const begins = (line: string): boolean => isContent(line) && indentOf(line) <= depth;
  const first = lines.findLastIndex((line, index) => index <= at && begins(line));
  const opening = lines[first] ?? "";
  if (indentOf(opening) < 1 || !KEY.test(opening)) return undefined;
  const end = lines.findIndex((line, index) => index > at && begins(line));
  return [first, end < 0 ? lines.length : end];
}

/** The entry, and each later one that copies from what is set aside, since its anchors go with it. */
function withBorrowers(lines: string[], [first, end]: Span): Span[] {
  const depth = entryDepth(lines);
  const starts = lines.flatMap((line, index) =>
    index >= end && isContent(line) && indentOf(line) <= depth ? index : [],
  );
  const marks = (pattern: RegExp, span: Span): string[] =>
    lines.slice(...span).flatMap((line) => line.match(pattern) ?? []);
  const spans: Span[] = [[first, end]];
  const lost = new Set(marks(ANCHOR, [first, end]));
  for (const [index, start] of starts.entries()) {
    const span: Span = [start, starts[index + 1] ?? lines.length];
    if (!marks(ALIAS, span).some((name) => lost.has(name))) continue;
    for (const name of marks(ANCHOR, span)) lost.add(name);
    spans.push(span);
  }
  return spans;
}

/** An entry's id stays, without a value, so that what refers to it is not also reported. */
function emptied(lines: string[], setAside: Set<number>): string[] {
  const depth = entryDepth(lines);
  return lines.map((line, index) => {
    if (!setAside.has(index + 1)) return line;
    const id = indentOf(line) <= depth + 1 && KEY.exec(line)?.[1];
    return id ? `${" ".repeat(depth)}${id}:` : "";
  });
}

/** Sets aside each entry that has a syntax error, so that the others can be checked in this run. */
export function salvage(written: string[]): Salvaged {
  const result: Salvaged = { lines: written, document: undefined, errors: [], setAside: new Set() };
  while (result.errors.length <= MAX_SET_ASIDE) {
    const { lines, errors, setAside } = result;
    const text = lines.join("\n");
    const parsed = parseSyntax(text);
    if (isDocument(parsed)) return { ...result, document: parsed };
    const at = text.slice(0, parsed.start).split("\n").length - 1;
    if (setAside.has(at + 1)) break;
    errors.push({ fault: parsed, lines });
    const entry = entryAround(lines, at);
    if (!entry) break;
    for (const [first, end] of withBorrowers(lines, entry)) {
      for (let index = first; index < end; index++) setAside.add(index + 1);
    }
    result.lines = emptied(lines, setAside);
  }
  return result;
}
