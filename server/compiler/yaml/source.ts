import { isDocument, LineCounter } from "yaml";
import type { Diagnostic, Fault, Path, Position } from "../diagnostic.ts";
import { findAliases, missingAnchors } from "./aliases.ts";
import { locate } from "./locate.ts";
import { readValue } from "./read-value.ts";
import { salvage } from "./salvage.ts";
import { MISALIGNED, parseSyntax, type TextFault } from "./syntax.ts";

export interface RuleFile {
  /** Relative to the rules folder, with forward slashes. */
  path: string;
  text: string;
}

/** A file that could be read: its data, and the way back from the data to the text. */
export interface Source {
  value: unknown;
  locate(fault: Fault): Diagnostic;
  /** The lines around a syntax error, of which nothing more should be said. */
  setAside: ReadonlySet<number>;
  /** The values that could not be read whole, as after an alias without an anchor. */
  holes: Path[];
}

export interface Parsed {
  source?: Source;
  diagnostics: Diagnostic[];
}

const ODD_INDENT = /^ *[\t\u00a0][ \t\u00a0]*(?=[^\s#])/;

/** A browser's editor holds neither a byte-order mark nor `\r`, and neither changes what a file says. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

export function notUtf8({ path, text: saved }: RuleFile): Diagnostic | undefined {
  const text = plainText(saved);
  const start = text.search(/[\0\ufffd]/);
  if (start < 0) return undefined;
  const lines = text.split("\n");
  const message = "This file is not saved as UTF-8. Save it again, choosing UTF-8.";
  return placer(path, lines, lines).place({ start, end: start + 1, message });
}

export function parseFile(file: RuleFile): Parsed {
  const undecoded = notUtf8(file);
  if (undecoded) return { diagnostics: [undecoded] };
  const { path } = file;
  const text = plainText(file.text);
  const lines = text.split("\n");

  // Reading on with the indentation mended finds the file's other problems in the same run.
  const indents = oddIndents(path, lines);
  const { lines: mended, document, errors, setAside } = salvage(mendIndents(lines));
  const mendedText = mended.join("\n");
  const { place, lineOf } = placer(path, mended, lines);
  const syntax = errors
    .map((error) => placer(path, error.lines, lines).place(error.fault))
    .filter((error) => !followsFromTab(error, lines));
  if (!document) return { diagnostics: [...indents, ...syntax] };

  const aliases = findAliases(document);
  const { value, faults, holes } = readValue(document, aliases, lineOf);
  // What stopped the reading may only follow from an entry that was set aside.
  if (value === undefined && errors.length > 0) return { diagnostics: [...indents, ...syntax] };
  const unread = lines.filter((_line, index) => setAside.has(index + 1)).join("\n");
  const unanchored =
    value === undefined && faults.length > 0 ? [] : missingAnchors(aliases, text, unread);
  const found = [...faults, ...unanchored].map(place).filter(({ line }) => !setAside.has(line));
  const diagnostics = [...indents, ...syntax, ...found];
  if (value === undefined) return { diagnostics };
  const locateFault = (fault: Fault): Diagnostic => {
    const [start, end] = locate(document, aliases, mendedText, fault);
    return place({ start, end, message: fault.message, suggestion: fault.suggestion });
  };
  return { source: { value, locate: locateFault, setAside, holes }, diagnostics };
}

/** A tab stands for two spaces, or for four if only that can be read. */
function mendIndents(lines: string[]): string[] {
  if (!lines.some((line) => ODD_INDENT.test(line))) return lines;
  const withTabsOf = (spaces: string): string[] =>
    lines.map((line) =>
      line.replace(ODD_INDENT, (indent) =>
        indent.replaceAll("\t", spaces).replaceAll("\u00a0", " "),
      ),
    );
  const [narrow, wide] = [withTabsOf("  "), withTabsOf("    ")];
  return [narrow, wide].find((mended) => isDocument(parseSyntax(mended.join("\n")))) ?? narrow;
}

/** An error on or beside such a line may be no more than a wrong guess at what the tab stood for. */
function followsFromTab({ line, message }: Diagnostic, lines: string[]): boolean {
  const near = message === MISALIGNED ? [line - 1, line, line + 1] : [line];
  return near.some((number) => ODD_INDENT.test(lines[number - 1] ?? ""));
}

/** One diagnostic for each run of lines. */
function oddIndents(file: string, lines: string[]): Diagnostic[] {
  return lines.flatMap((text, index) => {
    const indent = ODD_INDENT.exec(text)?.[0];
    if (!indent || ODD_INDENT.test(lines[index - 1] ?? "")) return [];
    const line = index + 1;
    const what = indent.includes("\t") ? "a tab" : "a no-break space, as pasted from a web page";
    const which = ODD_INDENT.test(lines[line] ?? "")
      ? "This line and the next are"
      : "This line is";
    const message = `${which} indented with ${what}. Use two ordinary spaces for each level.`;
    const column = indent.search(/[^ ]/) + 1;
    return [{ file, line, column, end: { line, column: indent.length + 1 }, message }];
  });
}

/** Turns offsets in the lines that were parsed into positions in the lines that were written. */
function placer(
  file: string,
  parsed: string[],
  written: string[],
): { place(fault: TextFault): Diagnostic; lineOf(offset: number): number } {
  const counter = new LineCounter();
  let start = 0;
  for (const line of parsed) {
    counter.addNewLine(start);
    start += line.length + 1;
  }

  function position(offset: number): Position {
    const { line, col } = counter.linePos(offset);
    const widened = (parsed[line - 1]?.length ?? 0) - (written[line - 1]?.length ?? 0);
    return { line, column: Math.max(1, col - widened) };
  }
  return {
    place: ({ start, end, message, suggestion }) => ({
      file,
      ...position(start),
      end: position(end),
      message,
      ...(suggestion && { suggestion }),
    }),
    lineOf: (offset) => position(offset).line,
  };
}
