import { type CheckReads, redactBy, type ShownFigure, type ShownResult } from "../checks/redact.ts";
import type { Secret, SeesSecret, Words } from "./secrets.ts";
import { type WordedResult, withWording } from "./wording.ts";

/** A piece of a sentence. Actors are named when it is read, so a log holds no names. */
export type Part =
  | string
  | Words
  | { actor_id: string }
  | { strong: Part }
  | { secret: Secret; parts: Part[]; otherwise: string };

export interface LoggedCheck extends WordedResult {
  /** The inputs, as dotted paths, that not everyone may know. */
  secrets: { input: string; secret: Secret }[];
  /** Terms that are shown as several, each under a label that a user wrote. */
  itemized?: { figure: string; term: string; items: { label: Words; value: number }[] }[];
}

/** Everyone sees that an entry exists. Only its parts and its arithmetic have audiences. */
export interface LogEntry {
  /** For filters and icons, such as `attack`. */
  kind: string;
  round: number;
  parts: Part[];
  checks?: LoggedCheck[];
}

export interface Segment {
  text: string;
  style: "plain" | "actor" | "strong";
  /** The viewer is shown what others are not. */
  private?: true;
}

export interface LogReader {
  sees: SeesSecret;
  nameOf(actorId: string): string;
}

export function readParts(parts: Part[], reader: LogReader): Segment[] {
  return parts.flatMap((part): Segment[] => {
    if (typeof part === "string") return part ? [{ text: part, style: "plain" }] : [];
    if ("text" in part) return [{ text: part.text, style: "plain" }];
    if ("actor_id" in part) return [{ text: reader.nameOf(part.actor_id), style: "actor" }];
    if ("strong" in part) {
      return readParts([part.strong], reader).map((segment) => ({ ...segment, style: "strong" }));
    }
    if (!reader.sees(part.secret)) return readParts([part.otherwise], reader);
    const segments = readParts(part.parts, reader);
    if (part.secret.visibility === "public") return segments;
    return segments.map((segment) => ({ ...segment, private: true }));
  });
}

function textOfPart(part: Part, reader: LogReader): string {
  if (typeof part === "string") return part;
  if ("text" in part) return part.text;
  if ("actor_id" in part) return reader.nameOf(part.actor_id);
  if ("strong" in part) return textOfPart(part.strong, reader);
  return reader.sees(part.secret) ? readText(part.parts, reader) : part.otherwise;
}

export function readText(parts: Part[], reader: LogReader): string {
  let text = "";
  for (const part of parts) text += textOfPart(part, reader);
  return text;
}

/** A check's arithmetic, without the terms and totals that rest on what the viewer may not know. */
export function readCheck(reads: CheckReads, check: LoggedCheck, sees: SeesSecret): ShownResult {
  const hidden = check.secrets.filter(({ secret }) => !sees(secret)).map(({ input }) => input);
  const result = redactBy(reads, withWording(check), hidden);
  return { ...result, figures: result.figures.map((figure) => itemize(figure, check)) };
}

function itemize(figure: ShownFigure, { itemized = [] }: LoggedCheck): ShownFigure {
  const terms = figure.terms.flatMap((term) => {
    const split = itemized.find((each) => each.figure === figure.id && each.term === term.id);
    return split?.items.map(({ label, value }) => ({ ...term, label: label.text, value })) ?? term;
  });
  return { ...figure, terms };
}
