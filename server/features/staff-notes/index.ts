import Type from "typebox";
import {
  type AnyRecord,
  defineAction,
  invalid,
  type Line,
  type Resource,
  requiredParagraph,
  type Target,
} from "../../runtime/index.ts";
import { newId, untyped } from "../../store/index.ts";

interface NotesOn<Row extends { id: string }, Api extends AnyRecord, Route extends string> {
  resource: Resource<Row, Api, Route>;
  table: "character_notes" | "application_notes";
  /** The column that names the record which a note is about. */
  column: "character_id" | "application_id";
  about: (subject: Row) => Target;
}

const Text = requiredParagraph("Note");

function noteLine(authorId: string): Line {
  return { label: "Staff note", visibility: "staff_only", personal: authorId };
}

/** `add_note` and `edit_note` for a kind of record. Neither leaves a trace that its owner can see. */
export function staffNoteActions<
  Row extends { id: string },
  Api extends AnyRecord,
  Route extends string,
>(notes: NotesOn<Row, Api, Route>) {
  const { resource, table, column, about } = notes;
  const shared = { resource, permission: "characters.note", keepsVersion: true } as const;

  const add = defineAction({
    ...shared,
    name: "add_note",
    label: "Add a staff note",
    description: "Only staff read it, and only while their staff view is on.",
    input: Type.Object({ text: Text }),
    async run({ subject, input: { text }, viewer, now, tx, record }) {
      const note = {
        id: newId(),
        [column]: subject.id,
        author_id: viewer.id,
        text,
        created_at: now,
      };
      await untyped(tx).insertInto(table).values(note).execute();
      record(about(subject), { ...noteLine(viewer.id), after: text });
    },
  });

  const edit = defineAction({
    ...shared,
    name: "edit_note",
    label: "Edit the staff note",
    description: "The audit log keeps what it said before.",
    input: Type.Object({ note_id: Type.String({ title: "The note", maxLength: 100 }), text: Text }),
    async run({ subject, input: { note_id, text }, viewer, tx, record }) {
      const note = await untyped(tx)
        .selectFrom(table)
        .select("text")
        .where("id", "=", note_id)
        .where(column, "=", subject.id)
        .where("author_id", "=", viewer.id)
        .executeTakeFirst();
      if (!note) throw invalid({ note_id: "You can edit only your own notes on this record." });
      await tx.updateTable(table).set({ text }).where("id", "=", note_id).execute();
      record(about(subject), { ...noteLine(viewer.id), before: String(note.text), after: text });
    },
  });

  return [add, edit];
}
