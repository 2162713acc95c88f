import { Composer, type CST, type Document, isNode, Lexer, Parser, type YAMLError } from "yaml";
import { SOURCE_LIMITS } from "../limits.ts";

/** A fault at a stretch of the text, in characters from its start. */
export interface TextFault {
  start: number;
  end: number;
  message: string;
  suggestion?: string | undefined;
}

export const TOO_DEEP = `This is nested more than ${SOURCE_LIMITS.nesting} levels deep, which is the limit.`;
export const NEEDS_QUOTES = "If it is text or a formula, put it in quotes.";
export const MISALIGNED =
  "This line does not line up with its neighbours. Indent it by as many spaces as the others at its level.";

export function faultAt(node: unknown, message: string): TextFault {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { start, end, message };
}

/** Gives only the first syntax error, because the rest usually follow from it. */
export function parseSyntax(text: string): Document.Parsed | TextFault {
  const conflict = /^<{7} .*/m.exec(text);
  if (conflict) {
    const message = "A merge conflict starts here. Keep one side, and delete the marker lines.";
    return restOfLine(text, conflict.index, message);
  }

  const fence = text.search(/^```/m);
  if (fence >= 0) {
    return restOfLine(
      text,
      fence,
      "These backticks are from a chat message. Delete the lines that have them.",
    );
  }

  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the value being read.
    if (parser.stack.length > SOURCE_LIMITS.nesting + 2) {
      return restOfLine(text, parser.offset - lexeme.length, TOO_DEEP);
    }
  }
  tokens.push(...parser.end());

  const composer = new Composer({ schema: "core", uniqueKeys: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  if (!document) throw new Error("The YAML composer was asked for a document and gave none.");
  const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  if (error) return explain(error, text, document.errors);
  if (second) {
    return restOfLine(text, second.range[0], "A file holds one table. Remove this --- line.");
  }
  return document;
}

function explain(error: YAMLError, text: string, all: YAMLError[]): TextFault {
  const [at] = error.pos;
  const here = (message: string): TextFault => restOfLine(text, at, message);
  const unclosed = /^Flow (map|sequence).* end with a ([}\]])/.exec(error.message);
  if (unclosed) {
    const [open, close] = unclosed[2] === "}" ? ["{", "}"] : ["[", "]"];
    const message = `This ${open} is never closed. Add the ${close}, and indent any lines between the two.`;
    return restOfLine(text, lastUnclosed(text.slice(0, at), open, close), message);
  }
  const unquoted = /^Missing closing (["'])quote/.exec(error.message)?.[1];
  if (unquoted) {
    const message = `This ${unquoted} is never closed. Add one where the text ends.`;
    return restOfLine(text, text.lastIndexOf(unquoted, at - 1), message);
  }

  switch (error.code) {
    case "BAD_INDENT":
    case "TAB_AS_INDENT":
      return here(MISALIGNED);
    case "BLOCK_AS_IMPLICIT_KEY": {
      // A line that is indented too far reads as the end of the value above it.
      const runOn = all.find((other) => other.code === "MULTILINE_IMPLICIT_KEY");
      if (runOn?.pos[0] !== at) return here(`This value holds a colon. ${NEEDS_QUOTES}`);
      return restOfLine(text, text.lastIndexOf("\n", runOn.pos[1]) + 1, MISALIGNED);
    }
    case "MULTILINE_IMPLICIT_KEY":
      return here("This line needs a colon and a space after its name, as in `name: value`.");
    case "BLOCK_IN_FLOW":
      return here(`A comma is missing here, or this value holds a colon. ${NEEDS_QUOTES}`);
    case "BAD_DQ_ESCAPE":
      return here("A backslash inside double quotes must be written twice.");
    case "MISSING_CHAR":
      return here("Something is missing here: a comma, a dash, or a colon and a space.");
    default:
      return here(`This cannot be read. Look for a stray comma, bracket or quote. ${NEEDS_QUOTES}`);
  }
}

function lastUnclosed(text: string, open: string, close: string): number {
  let depth = 0;
  for (let index = text.length - 1; index >= 0; index--) {
    if (text[index] === close) depth++;
    if (text[index] === open && depth-- === 0) return index;
  }
  return text.length;
}

function restOfLine(text: string, from: number, message: string): TextFault {
  const begin = Math.max(0, from);
  const [line = ""] = text.slice(begin).split("\n", 1);
  const start = begin + line.length - line.trimStart().length;
  return { start, end: start + line.trim().length, message };
}
