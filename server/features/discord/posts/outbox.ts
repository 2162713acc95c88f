import type { WriteContext } from "../../../runtime/index.ts";
import { type Db, insertMany } from "../../../store/index.ts";
import { messageOf, pack } from "../message.ts";

export interface Post {
  /** In Discord's markup, with users' text already escaped. */
  lines: string[];
  /** The Discord ids that it may notify. */
  mentions?: string[];
}

/** Queues posts in the action's transaction. A long one becomes several messages. */
export async function enqueue(
  { tx, now }: WriteContext,
  webhook_id: string,
  posts: readonly Post[],
): Promise<void> {
  const rows = posts.flatMap(({ lines, mentions = [] }) =>
    pack(lines).map((content) => ({
      webhook_id,
      status: "waiting" as const,
      message: JSON.stringify(messageOf(content, { mentions })),
      failures: 0,
      created_at: now,
    })),
  );
  await insertMany(tx, "discord_posts", rows);
}

/** Gives up what waits for one webhook, or for all. */
export async function dropWaiting(tx: Db, webhookId?: string): Promise<void> {
  const waiting = tx
    .updateTable("discord_posts")
    .set({ status: "failed", message: null })
    .where("status", "=", "waiting");
  await (webhookId ? waiting.where("webhook_id", "=", webhookId) : waiting).execute();
}

export async function endOfFightLogs(db: Db): Promise<number> {
  const last = db.selectFrom("encounter_log").select("id").orderBy("id", "desc").limit(1);
  return (await last.executeTakeFirst())?.id ?? 0;
}
