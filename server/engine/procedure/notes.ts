import { form, pickOne, type Words } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { FigureResult } from "../figures.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Game } from "../format/game.ts";
import {
  type Actor,
  type Deed,
  type Given,
  type Note,
  nextNumber,
  type Session,
  say,
  type Table,
} from "./state.ts";

const MAX_NOTES = 200;

export function noteLabel(game: Game, { kind }: Pick<Note, "kind">): string {
  return game.encounters?.notes?.[kind]?.label ?? kind;
}

/** The actor who is to write a due note, or null for a manager. */
export function writerOf({ game, state }: Table, { kind, cause }: Note): string | null {
  const byOwner = game.encounters?.notes?.[kind]?.by === "owner";
  return (byOwner && state.actors.find(({ id }) => id === cause?.actor_id)?.id) || null;
}

/** Adds the notes that a move's values call for. A re-roll first takes away those of the old faces. */
export function noteDue(
  session: Session,
  cause: NonNullable<Note["cause"]>,
  figures: FigureResult[],
): void {
  const { game, state } = session;
  for (const [kind, { due }] of Object.entries(game.encounters?.notes ?? {})) {
    const isDue = figures.some(({ id, value }) => id === due && value === true);
    const earlier = state.notes.find(
      (each) => each.cause?.roll === cause.roll && each.kind === kind,
    );
    if (earlier && !isDue) clear(session, earlier);
    if (earlier || !isDue || state.notes.length >= MAX_NOTES) continue;
    state.notes.push({ id: String(nextNumber(session)), kind, text: null, cause });
  }
}

function clear(session: Session, note: Note): void {
  session.state.notes = session.state.notes.filter(({ id }) => id !== note.id);
  if (note.text) say(session, "note", `${noteLabel(session.game, note)} gone: `, note.text);
}

function wordsOf({ input, author }: Given): Words {
  const text = String(input.text).trim();
  if (!text) throw new RuleError([{ rule: "input", field: "text", message: "Write something." }]);
  return { text, author };
}

function write(session: Session, note: Note, text: Words): void {
  note.text = text;
  say(session, "note", { strong: noteLabel(session.game, note) }, ": ", text);
}

/** Writes the oldest due note: an actor's own, or for a manager anyone's. */
export function dueNote(table: Table, actor: Actor | null): Deed[] {
  const due = table.state.notes.filter(({ text }) => !text);
  const own = due.find((each) => writerOf(table, each) === (actor?.id ?? null));
  const note = own ?? (actor ? undefined : due[0]);
  if (!note) return [];
  const label = noteLabel(table.game, note);
  const deed: Deed = {
    action: "write_note",
    label: `Name the ${label}`,
    description: `From a roll by ${table.nameOf(note.cause?.actor_id ?? "")}.`,
    form: form({ text: saidField(label) }),
    prominence: own ? "prompt" : "normal",
    run: (session, given) => write(session, note, wordsOf(given)),
  };
  return [deed];
}

export function noteTools({ game, state }: Table): Deed[] {
  const kinds = Object.entries(game.encounters?.notes ?? {})
    .filter(([, { retired }]) => !retired)
    .map(([id, { label }]) => ({ id, label }));
  if (kinds.length === 0) return [];
  const notes = state.notes.map((note) => ({
    id: note.id,
    label: `${noteLabel(game, note)}: ${note.text?.text ?? "not yet named"}`,
  }));
  return [
    {
      action: "add_note",
      label: "Add a note",
      description: "It lasts until it is cleared, or the encounter ends.",
      form: form({ kind: pickOne("Kind", kinds), text: saidField("Text") }),
      blocked: notes.length < MAX_NOTES ? null : `There are ${MAX_NOTES} notes. Clear one first.`,
      run(session, given) {
        const id = String(nextNumber(session));
        const note = { id, kind: String(given.input.kind), text: null, cause: null };
        state.notes.push(note);
        write(session, note, wordsOf(given));
      },
    },
    {
      action: "clear_note",
      label: "Clear a note",
      form: form({ note_id: pickOne("Note", notes) }),
      blocked: notes.length > 0 ? null : "There are no notes.",
      run(session, { input }) {
        for (const note of state.notes.filter(({ id }) => id === input.note_id)) {
          clear(session, note);
          if (!note.text) say(session, "note", `The ${noteLabel(game, note)} is waived.`);
        }
      },
    },
  ];
}
