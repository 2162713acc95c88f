import {
  type Context,
  defineQuery,
  notFound,
  Reply,
  type StreamEvent,
} from "../../../runtime/index.ts";

async function newsOf({ db }: Context, id: string, lastId?: string): Promise<StreamEvent[]> {
  const select = db.selectFrom("characters").select("version").where("id", "=", id);
  const row = await select.executeTakeFirst();
  if (!row) throw notFound("character");
  return String(row.version) === lastId ? [] : [{ id: row.version, event: "version", data: row }];
}

export const characterStream = defineQuery({
  path: "/characters/{id}/stream",
  summary: "Sends a character's `version` at once, and again after each change or roll",
  permission: "signed_in",
  produces: "text/event-stream",
  run: ({ id }) => new Reply({ events: (context, lastId) => newsOf(context, id, lastId) }),
});
