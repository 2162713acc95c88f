import { type Context, ERASED, recordsOf, type WriteContext } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { eraseText } from "../characters/index.ts";
import { fieldsOf, findKind } from "./kinds.ts";
import { applications } from "./resource.ts";
import { decide, OPEN, titled } from "./status.ts";

async function eraseApplication(context: WriteContext, row: Row<"applications">): Promise<void> {
  const { tx, rules } = context;
  const kind = findKind(rules, row);
  const fields = kind ? fieldsOf(kind) : {};
  const revisions = tx.selectFrom("application_revisions").where("application_id", "=", row.id);
  for (const { id, data, response } of await revisions.selectAll().execute()) {
    await tx
      .updateTable("application_revisions")
      .set({
        data: JSON.stringify(eraseText(fields, JSON.parse(data))),
        response: response && ERASED,
      })
      .where("id", "=", id)
      .execute();
  }
  await tx.updateTable("applications").set(titled(ERASED)).where("id", "=", row.id).execute();
  if (OPEN.includes(row.status)) {
    await decide(context, { ...row, title: ERASED }, "closed", "Its author has left.");
  }
}

/** Erases what a user applied with, and what they wrote as a reviewer. */
export async function erase(context: WriteContext, userId: string): Promise<void> {
  const { tx } = context;
  const own = tx.selectFrom("applications").selectAll().where("author_id", "=", userId);
  for (const row of await own.execute()) await eraseApplication(context, row);
  await tx
    .updateTable("application_decisions")
    .set({ notes: ERASED })
    .where("actor_id", "=", userId)
    .where("notes", "is not", null)
    .where("status", "!=", "closed")
    .execute();
  await tx
    .updateTable("application_notes")
    .set({ text: ERASED })
    .where("author_id", "=", userId)
    .execute();
  await tx
    .updateTable("applications")
    .set({ taken_by: null, taken_at: null })
    .where("taken_by", "=", userId)
    .execute();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { applications: await recordsOf(applications, context, { author_id: context.viewer.id }) };
}
