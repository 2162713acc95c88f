import type { Fields } from "../../engine/index.ts";
import { type Context, ERASED, recordsOf, type WriteContext } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { type TextErasure, textEraser } from "../games/index.ts";
import type { Revision } from "./api.ts";
import { fieldsOf, findKind } from "./kinds.ts";
import { applications } from "./resource.ts";
import { decide, OPEN, titled } from "./status.ts";

type Written = Pick<Revision, "data" | "response">;

async function rewriteApplication(
  { tx, rules }: WriteContext,
  row: Row<"applications">,
  title: string,
  rewrite: (revision: Written, fields: Fields) => Written,
): Promise<void> {
  const kind = findKind(rules, row);
  const fields = kind ? fieldsOf(kind) : {};
  const revisions = tx.selectFrom("application_revisions").where("application_id", "=", row.id);
  for (const revision of await revisions.selectAll().execute()) {
    const { data, response } = rewrite({ ...revision, data: JSON.parse(revision.data) }, fields);
    await tx
      .updateTable("application_revisions")
      .set({ data: JSON.stringify(data), response })
      .where("id", "=", revision.id)
      .execute();
  }
  await tx.updateTable("applications").set(titled(title)).where("id", "=", row.id).execute();
}

/** A later owner's application may repeat a former owner's words, as the revision of an entry does. */
export async function eraseQuotes(
  context: WriteContext,
  byCharacter: Map<string, TextErasure>,
): Promise<void> {
  for (const [characterId, { fromValues, fromWording }] of byCharacter) {
    const select = context.tx.selectFrom("applications").selectAll();
    for (const row of await select.where("character_id", "=", characterId).execute()) {
      await rewriteApplication(
        context,
        row,
        fromWording(row.title),
        ({ data, response }, fields) => ({
          data: fromValues(fields, data),
          response,
        }),
      );
    }
  }
}

/** Erases what a user applied with, and what they wrote as a reviewer. */
export async function erase(context: WriteContext, userId: string): Promise<void> {
  const { tx } = context;
  const own = tx.selectFrom("applications").selectAll().where("author_id", "=", userId);
  const eraser = await textEraser(context);
  for (const row of await own.execute()) {
    await rewriteApplication(context, row, ERASED, ({ data, response }, fields) => ({
      data: eraser.values(fields, data),
      response: response && ERASED,
    }));
    if (OPEN.includes(row.status)) {
      await decide(context, { ...row, title: ERASED }, "closed", "Its author has left.");
    }
  }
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
