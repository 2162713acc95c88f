import { strictest } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { topicsOf } from "./topic.ts";

/** A field's thread follows it to its new id, label and readers. */
export async function carryOver(context: WriteContext, next: RuleSet): Promise<void> {
  const { tx } = context;
  for (const topic of topicsOf(context)) {
    if (!topic.carry) continue;
    const rows = await tx
      .selectFrom("comments")
      .select(["id", "record_id", "field_label", "visibility", "written_visibility"])
      .select((eb) => eb.ref("field").$notNull().as("field"))
      .where("resource", "=", topic.resource.name)
      .where("field", "is not", null)
      .execute();
    const carried = await topic.carry(context, next, rows);
    for (const [position, row] of rows.entries()) {
      const { field = row.field, label = row.field_label, visibility } = carried[position] ?? {};
      const level = strictest([row.written_visibility, visibility ?? row.visibility]);
      if (field === row.field && label === row.field_label && level === row.visibility) continue;
      await tx
        .updateTable("comments")
        .set({ field, field_label: label, visibility: level })
        .where("id", "=", row.id)
        .execute();
    }
  }
}
