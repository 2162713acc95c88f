import type { FinishedAction, WriteContext } from "../../../runtime/index.ts";
import { type Row, reusable } from "../../../store/index.ts";
import type { PostKind } from "../api.ts";
import { asOnlooker } from "../console.ts";
import { eventPosts } from "./events.ts";
import { fightPosts } from "./fights.ts";
import { applicationPosts, decisionPosts, payoutPosts, rulePosts } from "./news.ts";
import { endOfFightLogs, enqueue, type Post } from "./outbox.ts";
import { kindsOf } from "./webhooks.ts";

const NEWS = {
  applications: applicationPosts,
  decisions: decisionPosts,
  events: eventPosts,
  payouts: payoutPosts,
  rules: rulePosts,
};

const activeWebhooks = reusable((db) =>
  db.selectFrom("discord_webhooks").selectAll().where("status", "=", "active"),
);

async function postsFor(
  context: WriteContext,
  finished: FinishedAction,
  webhook: Row<"discord_webhooks">,
  kind: PostKind,
): Promise<Post[]> {
  const onlooker = asOnlooker(context);
  if (kind !== "fights") return NEWS[kind](onlooker, finished);
  const { tx, viewer } = context;
  const log_position = await endOfFightLogs(tx);
  if (log_position === webhook.log_position) return [];
  await tx
    .updateTable("discord_webhooks")
    .set({ log_position })
    .where("id", "=", webhook.id)
    .execute();
  return fightPosts(onlooker, webhook.log_position, viewer.id);
}

/** Writes the posts that an action gives rise to, in its transaction. */
export async function announce(context: WriteContext, finished: FinishedAction): Promise<void> {
  for (const webhook of await activeWebhooks(context.tx)) {
    for (const kind of kindsOf(webhook)) {
      await enqueue(context, webhook.id, await postsFor(context, finished, webhook, kind));
    }
  }
}
