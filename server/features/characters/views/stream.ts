import {
  type Context,
  defineQuery,
  notFound,
  Reply,
  type StreamEvent,
} from "../../../runtime/index.ts";
import { stampOf } from "../api.ts";
import { versionFor } from "../versions.ts";

async function newsOf(context: Context, id: string, lastId?: string): Promise<StreamEvent[]> {
  const row = await context.db
    .selectFrom("characters")
    .select(["owner_id", "version", "private_changes", "staff_only_changes", "portrait_id"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) throw notFound("character");
  const version = versionFor(context.viewer, row);
  const stamp = stampOf({ version, portrait_id: row.portrait_id });
  return stamp === lastId ? [] : [{ id: stamp, event: "version", data: { version } }];
}

export const characterStream = defineQuery({
  path: "/characters/{id}/stream",
  summary:
    "Sends a character's `version` at once, and again after each change, roll or new portrait that you can see",
  permission: "signed_in",
  produces: "text/event-stream",
  run: ({ id }) => new Reply({ events: (context, lastId) => newsOf(context, id, lastId) }),
});
