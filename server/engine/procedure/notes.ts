import { form, pickOne, type Words } from "../encounters/index.ts";
import type { FigureResult } from "../figures.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Game } from "../format/game.ts";
import {
  type Given,
  type LiveStage,
  nextNumber,
  type Playable,
  refuseField,
  type Stage,
  say,
} from "./stage.ts";
import type { Actor, Note } from "./state.ts";

const MAX_NOTES = 200;

export function noteLabel(game: Game, { kind }: Pick<Note, "kind">): string {
  return game.encounters?.notes?.[kind]?.label ?? kind;
}

/** The actor who is to write a due note, or null for a manager. */
export function writerOf({ game, state }: Stage, { kind, cause }: Note): string | null {
  const byOwner = game.encounters?.notes?.[kind]?.by === "owner";
  return (byOwner && state.actors.find(({ id }) => id === cause?.actor_id)?.id) || null;
}

/** Adds the notes that a move's values call for. A re-roll first takes away those of the old faces. */
export function noteDue(
  live: LiveStage,
  cause: NonNullable<Note["cause"]>,
  figures: FigureResult[],
): void {
  const { game, state } = live;
  for (const [kind, { due }] of Object.entries(game.encounters?.notes ?? {})) {
    const isDue = figures.some(({ id, value }) => id === due && value === true);
    const earlier = state.notes.find(
      (each) => each.cause?.roll === cause.roll && each.kind === kind,
    );
    if (earlier && !isDue) clear(live, earlier);
    if (earlier || !isDue || state.notes.length >= MAX_NOTES) continue;
    state.notes = [...state.notes, { id: String(nextNumber(live)), kind, text: null, cause }];
  }
}

function clear(live: LiveStage, note: Note): void {
  live.state.notes = live.state.notes.filter(({ id }) => id !== note.id);
  if (note.text) say(live, "note", `${noteLabel(live.game, note)} gone: `, note.text);
}

function wordsOf({ input, author }: Given): Words {
  const text = String(input.text).trim();
  return text ? { text, author } : refuseField("text", "Write something.");
}

function write(live: LiveStage, note: Note, text: Words): void {
  const { notes } = live.state;
  const place = notes.indexOf(note);
  live.state.notes =
    place < 0 ? [...notes, { ...note, text }] : notes.with(place, { ...note, text });
  say(live, "note", { strong: noteLabel(live.game, note) }, ": ", text);
}

/** Writes the oldest due note: an actor's own, or for a manager anyone's. */
export function* dueNote(stage: Stage, actor: Actor | null): Generator<Playable> {
  const due = stage.state.notes.filter(({ text }) => !text);
  const own = due.find((each) => writerOf(stage, each) === (actor?.id ?? null));
  const note = own ?? (actor ? undefined : due[0]);
  if (!note) return;
  const label = noteLabel(stage.game, note);
  yield {
    action: "write_note",
    show: () => ({
      label: `Name the ${label}`,
      description: `From a roll by ${stage.nameOf(note.cause?.actor_id ?? "")}.`,
      form: form({ text: saidField(label) }),
      prominence: own ? "prompt" : "normal",
    }),
    run: (live, given) => write(live, note, wordsOf(given)),
  };
}

export function* noteTools({ game, state }: Stage): Generator<Playable> {
  const kinds = Object.entries(game.encounters?.notes ?? {})
    .filter(([, { retired }]) => !retired)
    .map(([id, { label }]) => ({ id, label }));
  if (kinds.length === 0) return;
  const notes = state.notes.map((note) => ({
    id: note.id,
    label: `${noteLabel(game, note)}: ${note.text?.text ?? "not yet named"}`,
  }));
  yield {
    action: "add_note",
    blocked: notes.length < MAX_NOTES ? null : `There are ${MAX_NOTES} notes. Clear one first.`,
    show: () => ({
      label: "Add a note",
      description: "It lasts until it is cleared, or the encounter ends.",
      form: form({ kind: pickOne("Kind", kinds), text: saidField("Text") }),
    }),
    run(live, given) {
      const note = {
        id: String(nextNumber(live)),
        kind: String(given.input.kind),
        text: null,
        cause: null,
      };
      write(live, note, wordsOf(given));
    },
  };
  yield {
    action: "clear_note",
    blocked: notes.length > 0 ? null : "There are no notes.",
    show: () => ({ label: "Clear a note", form: form({ note_id: pickOne("Note", notes) }) }),
    run(live, { input }) {
      for (const note of state.notes.filter(({ id }) => id === input.note_id)) {
        clear(live, note);
        if (!note.text) say(live, "note", `The ${noteLabel(game, note)} is waived.`);
      }
    },
  };
}
