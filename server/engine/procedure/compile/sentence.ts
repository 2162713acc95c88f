import { describeValue } from "../../display/describe.ts";
import type { Part, Secret } from "../../encounters/index.ts";
import { compileFormula } from "../../formula/compile.ts";
import type { Expr } from "../../formula/expr.ts";
import { asPlain } from "../../formula/members.ts";
import { Mistake } from "../../formula/mistake.ts";
import { print } from "../../formula/print.ts";
import type { Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import { printable } from "../../formula/template.ts";
import { TEXT, type ValueType } from "../../formula/types.ts";
import { asList, listed, type Value } from "../../values.ts";
import { asOneSecret, type Frame, trace } from "../frame.ts";

export type Sentence = (frame: Frame) => Part[];

interface Said {
  parts: Part[];
  secrets?: Secret[] | undefined;
  /** One of its formulas came to nothing. */
  isEmpty?: boolean;
}

type Piece = (frame: Frame) => Said;

export interface Wording {
  scope: Scope;
  phrases?: Record<string, Sentence>;
}

const MARKUP = /(\{[^{}]*\}|[[\]|*])/;
const FORMULAS = /(\{[^{}]*\})/;

/** A record is said by its title. */
function sayable(expr: Expr): Expr {
  const { type } = expr;
  const item = type.kind === "list" ? type.of : type;
  if (item.kind === "text" && item !== type) {
    throw new Mistake(
      "A list of texts cannot be put in a sentence. Say each in a step of its own.",
    );
  }
  if (item.kind !== "record" || !item.field) return printable(expr);
  const { field, fields } = item;
  // A title reads only some fields, and so rests on those alone.
  const named = Object.entries(fields).filter(
    ([name]) => field.title?.match(`\\b${name}\\b`) ?? !field.title,
  );
  const record: ValueType = { kind: "record", fields: Object.fromEntries(named) };
  const plain = asPlain(expr, item === type ? record : { kind: "list", of: record });
  const run: Expr["run"] = (env) =>
    listed(plain.run(env))
      .map((each) => describeValue((env as Frame).stage.game, field, each))
      .join(", ");
  return { ...plain, type: TEXT, run };
}

export function partsOf(type: ValueType, value: Value, author: Frame["author"]): Part[] {
  if (type.kind === "actor") return value === undefined ? [] : [{ actor_id: String(value) }];
  if (type.kind === "list") {
    return asList(value).flatMap((each, at) => [
      ...(at > 0 ? [", "] : []),
      ...partsOf(type.of, each, author),
    ]);
  }
  const text = print(type, value);
  return [type.kind === "text" && author !== undefined ? { text, author } : text];
}

function formulaPiece(source: string, { scope, phrases }: Wording, site: Site): Piece {
  const phrase = phrases && Object.hasOwn(phrases, source.trim()) && phrases[source.trim()];
  if (phrase) return (frame) => ({ parts: phrase(frame) });
  const expr = site.expr(() => sayable(compileFormula(source, scope)));
  return (frame) => {
    const { value, secrets } = trace(expr, frame);
    const isEmpty = Array.isArray(value) ? value.length === 0 : !value;
    return { parts: partsOf(expr.type, value, frame.author), secrets, isEmpty };
  };
}

function hiding({ parts, secrets }: Said, otherwise: string): Part[] {
  return secrets?.length ? [{ secret: asOneSecret(secrets), parts, otherwise }] : parts;
}

/** Says nothing if one of its formulas comes to nothing, and its stand-in if one is hidden. */
function sectionPiece(pieces: Piece[], standIn: string): Piece {
  return (frame) => {
    const parts: Part[] = [];
    const secrets: Secret[] = [];
    let isEmpty = false;
    for (const piece of pieces) {
      const said = piece(frame);
      extend(parts, said.parts);
      secrets.push(...(said.secrets ?? []));
      isEmpty ||= said.isEmpty === true;
    }
    return { parts: hiding({ parts: isEmpty ? [] : parts, secrets }, standIn) };
  };
}

function boldText(part: Part | undefined): Part | undefined {
  return typeof part === "object" && "strong" in part ? part.strong : undefined;
}

/** Adds to a sentence, and runs neighbouring texts together, bold ones too. */
function extend(whole: Part[], parts: Part[]): Part[] {
  for (const part of parts) {
    const end = whole.length - 1;
    const last = whole.at(-1);
    const bold = boldText(part);
    const lastBold = boldText(last);
    if ((bold ?? part) === "") continue;
    if (typeof last === "string" && typeof part === "string") whole[end] = last + part;
    else if (typeof lastBold === "string" && typeof bold === "string")
      whole[end] = { strong: lastBold + bold };
    else whole.push(part);
  }
  return whole;
}

function piecesOf(tokens: string[], wording: Wording, site: Site): Piece[] {
  const pieces: Piece[] = [];
  let isBold = false;
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    if (token === "") continue;
    if (token === "*") {
      isBold = !isBold;
      continue;
    }
    const piece =
      token === "[" ? sectionIn(tokens, wording, site) : plainPiece(token, wording, site);
    const bold: Piece = (frame) => {
      const said = piece(frame);
      return { ...said, parts: said.parts.map((strong) => ({ strong })) };
    };
    pieces.push(isBold ? bold : piece);
  }
  if (isBold) throw new Mistake("A * in this text has no partner. Write *bold words* between two.");
  return pieces;
}

function plainPiece(token: string, wording: Wording, site: Site): Piece {
  if (FORMULAS.test(token)) return formulaPiece(token.slice(1, -1), wording, site);
  if (/[{}]/.test(token)) throw new Mistake("A brace in this text has no partner.");
  return () => ({ parts: [token] });
}

function sectionIn(tokens: string[], wording: Wording, site: Site): Piece {
  const inside = tokens.splice(0, tokens.indexOf("]") + 1);
  if (inside.pop() === undefined || inside.includes("[")) {
    throw new Mistake("A [ in this text has no partner, or stands inside another.");
  }
  const standIn = inside.includes("|") ? inside.splice(inside.indexOf("|")).slice(1).join("") : "";
  return sectionPiece(piecesOf(inside, wording, site), standIn);
}

/** Text with `{formulas}`, `*bold*` and `[optional|stand-in]` parts. Whatever is hidden reads as "?". */
export function compileSentence(source: string, wording: Wording, site: Site): Sentence {
  const pieces = site.attempt(() => piecesOf(source.split(MARKUP), wording, site)) ?? [];
  return (frame) =>
    pieces.reduce<Part[]>((whole, piece) => extend(whole, hiding(piece(frame), "?")), []);
}

/** Text with `{formulas}` that everyone is shown, whatever they rest on. */
export function compileLabel(source: string, scope: Scope, site: Site): Sentence {
  const tokens = source.split(FORMULAS);
  const pieces =
    site.attempt(() => tokens.map((token) => plainPiece(token, { scope }, site))) ?? [];
  return (frame) => pieces.reduce<Part[]>((whole, piece) => extend(whole, piece(frame).parts), []);
}
