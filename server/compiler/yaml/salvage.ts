import { type Document, isDocument } from "yaml";
import { parseSyntax, type TextFault } from "./syntax.ts";

/** Each attempt parses the whole file again. */
const MAX_SET_ASIDE = 8;
const KEY = /^ *(\w+):?/;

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
function entryAround(lines: string[], at: number): [first: number, end: number] | undefined {
  const depth = entryDepth(lines);
  const begins = (line: string): boolean => isContent(line) && indentOf(line) <= depth;
  const first = lines.findLastIndex((line, index) => index <= at && begins(line));
  const opening = lines[first] ?? "";
  if (indentOf(opening) < 1 || !KEY.test(opening)) return undefined;
  const end = lines.findIndex((line, index) => index > at && begins(line));
  return [first, end < 0 ? lines.length : end];
}

/** An entry's id stays, without a value, so that what refers to it is not also reported. */
function emptied(lines: string[], [first, end]: [number, number]): string[] {
  const depth = entryDepth(lines);
  return lines.map((line, index) => {
    if (index < first || index >= end) return line;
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
    for (let index = entry[0]; index < entry[1]; index++) setAside.add(index + 1);
    result.lines = emptied(lines, entry);
  }
  return result;
}
