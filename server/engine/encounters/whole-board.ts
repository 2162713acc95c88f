import type { ActorView, Bar, Board, Mark } from "./board.ts";
import { type LogReader, type Part, readText } from "./log.ts";
import type { Secret } from "./secrets.ts";

export interface SecretBar {
  bar: Bar;
  /** Who may know its figures. */
  secret: Secret;
  /** Whether the others still see its word. If not, they see no bar. */
  showsWord: boolean;
}

export interface WholeMark extends Pick<Mark, "id" | "tone"> {
  label: Part[];
  detail: Part[];
}

export interface WholeActor extends Pick<ActorView, "id" | "band"> {
  side: Part | null;
  out: Part[] | null;
  bars: SecretBar[];
  conditions: WholeMark[];
  /** One that reads as nothing is left out. */
  facts: { label: string; text: Part[] }[];
}

/**
 * The board for every viewer at once. Like a log entry, it is plain JSON that marks its secrets,
 * names actors by id and holds users' text as `Words`. So it can be stored, and read without rules.
 */
export interface WholeBoard extends Pick<Board, "bands"> {
  actors: WholeActor[];
  notes: { id: string; label: string; text: Part[] }[];
}

function readBar({ bar, secret, showsWord }: SecretBar, { sees }: LogReader): Bar[] {
  if (sees(secret)) return [bar];
  return showsWord ? [{ ...bar, value: null, max: null }] : [];
}

export function readActor(actor: WholeActor, reader: LogReader): ActorView {
  const read = (parts: Part[]): string => readText(parts, reader);
  return {
    id: actor.id,
    side: actor.side && read([actor.side]),
    band: actor.band,
    out: actor.out && read(actor.out),
    bars: actor.bars.flatMap((bar) => readBar(bar, reader)),
    conditions: actor.conditions.map((mark) => ({
      ...mark,
      label: read(mark.label),
      detail: read(mark.detail),
    })),
    facts: actor.facts
      .map(({ label, text }) => ({ label, text: read(text) }))
      .filter(({ text }) => text !== ""),
  };
}

export function readBoard({ actors, bands, notes }: WholeBoard, reader: LogReader): Board {
  return {
    actors: actors.map((actor) => readActor(actor, reader)),
    bands,
    notes: notes
      .map((note) => ({ ...note, text: readText(note.text, reader) }))
      .filter(({ text }) => text !== ""),
  };
}
