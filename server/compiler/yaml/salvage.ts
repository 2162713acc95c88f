import { type Document, isDocument } from "yaml";
import { parseSyntax, type TextFault } from "./syntax.ts";

/** Each attempt parses the whole file again, twice. */
const MAX_SET_ASIDE = 8;
const KEY = /^ *(\w+):?/;
const FIELD = /^ *\w+:(?=\s|$)/;

type Span = [first: number, end: number];

/** A file with some of its lines emptied. */
interface Cut {
  lines: string[];
  span: Span;
}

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

/** An entry's id stays, without a value, so that what refers to it is not also reported. */
function withoutEntry(lines: string[], entry: Span): Cut {
  const id = KEY.exec(lines[entry[0]] ?? "")?.[1];
  return cut(lines, entry, `${" ".repeat(entryDepth(lines))}${id}:`);
}

/** Empties only the field that holds this line, if the rest of its entry can then be read. */
function withoutField(lines: string[], at: number, [first, end]: Span): Cut | undefined {
  const indent = indentOf(lines[at] ?? "");
  const start = lines.findLastIndex(
    (line, index) => FIELD.test(line) && (index === at || (index < at && indentOf(line) < indent)),
  );
  const opening = lines[start] ?? "";
  if (start <= first) return undefined;
  const next = lines.findIndex(
    (line, index) => index > start && isContent(line) && indentOf(line) <= indentOf(opening),
  );
  const field = cut(lines, [start, next < 0 ? end : next], FIELD.exec(opening)?.[0] ?? "");
  const text = field.lines.join("\n");
  const parsed = parseSyntax(text);
  return isDocument(parsed) || lineAt(text, parsed) >= end ? field : undefined;
}

function cut(lines: string[], span: Span, opening: string): Cut {
  const [first, end] = span;
  const blanks = lines.slice(first + 1, end).map(() => "");
  return { span, lines: [...lines.slice(0, first), opening, ...blanks, ...lines.slice(end)] };
}

/** Counted from 0. */
function lineAt(text: string, fault: TextFault): number {
  return text.slice(0, fault.start).split("\n").length - 1;
}

/** Sets aside each field or entry that has a syntax error, so that the rest is checked in this run. */
export function salvage(written: string[]): Salvaged {
  const result: Salvaged = { lines: written, document: undefined, errors: [], setAside: new Set() };
  while (result.errors.length <= MAX_SET_ASIDE) {
    const { lines, errors, setAside } = result;
    const text = lines.join("\n");
    const parsed = parseSyntax(text);
    if (isDocument(parsed)) return { ...result, document: parsed };
    const at = lineAt(text, parsed);
    if (setAside.has(at + 1)) break;
    errors.push({ fault: parsed, lines });
    const entry = entryAround(lines, at);
    if (!entry) break;
    const { span, lines: rest } = withoutField(lines, at, entry) ?? withoutEntry(lines, entry);
    for (let index = span[0]; index < span[1]; index++) setAside.add(index + 1);
    result.lines = rest;
  }
  return result;
}
