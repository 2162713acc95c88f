import {
  type APIMessage,
  RESTJSONErrorCodes,
  type RESTPostAPIWebhookWithTokenJSONBody,
} from "discord-api-types/v10";
import type { Runtime, Worker } from "../../../runtime/index.ts";
import { type Db, type Row, reusable } from "../../../store/index.ts";
import { type Discord, type DiscordAnswer, describeFailure } from "../client.ts";
import { dropWaiting } from "./outbox.ts";
import { mayPass, whyStopped } from "./refusals.ts";

/** Well over the time that two requests may take. */
const LEASE_MS = 60_000;
const KEPT_MS = 7 * 24 * 3_600_000;
const RETRY_SECONDS = [5, 30, 120, 600, 1800, 3600, 3600];

type Claim = Row<"discord_posts"> & Pick<Row<"discord_webhooks">, "path" | "name">;

/** With `thread`, the post has opened that thread in a forum. */
type Delivery = DiscordAnswer & { thread?: string | undefined };

function after(now: Date, ms: number): string {
  return new Date(now.getTime() + ms).toISOString();
}

/** Every commit wakes the worker, which then asks this. */
const dueWebhooks = reusable((db, [now = ""]) =>
  db
    .selectFrom("discord_webhooks")
    .select(["id", "path", "name"])
    .where(
      "id",
      "in",
      db.selectFrom("discord_posts").select("webhook_id").where("status", "=", "waiting"),
    )
    .where("held_until", "<=", now)
    .where("leased_until", "<=", now),
);

/** Takes a webhook's oldest post. Its lease keeps other servers off, and so keeps the order. */
async function claim(tx: Db, webhookId: string, now: Date): Promise<Claim | undefined> {
  const webhook = (await dueWebhooks(tx, [now.toISOString()])).find(({ id }) => id === webhookId);
  if (!webhook) return undefined;
  await tx
    .updateTable("discord_webhooks")
    .set({ leased_until: after(now, LEASE_MS) })
    .where("id", "=", webhookId)
    .execute();
  const post = await tx
    .selectFrom("discord_posts")
    .selectAll()
    .where((eb) => eb.and({ status: "waiting", webhook_id: webhookId }))
    .orderBy("id")
    .limit(1)
    .executeTakeFirstOrThrow();
  return { ...post, path: webhook.path, name: webhook.name };
}

/** Holds one webhook, or all. It never shortens a hold. */
async function hold(tx: Db, until: string, webhookId?: string): Promise<void> {
  const sooner = tx
    .updateTable("discord_webhooks")
    .set({ held_until: until })
    .where("held_until", "<", until);
  await (webhookId ? sooner.where("id", "=", webhookId) : sooner).execute();
}

async function settle(tx: Db, post: Claim, answer: Delivery, now: Date): Promise<void> {
  const { ok, status, pause, thread } = answer;
  const webhook = tx.updateTable("discord_webhooks").where("id", "=", post.webhook_id);
  const thisPost = tx.updateTable("discord_posts").where("id", "=", post.id);
  await webhook.set({ leased_until: "" }).execute();
  await hold(tx, after(now, pause.ms), pause.global ? undefined : post.webhook_id);
  if (status === 429) return;

  // Unless it was given a new address while this post was on its way.
  const atSameAddress = webhook.where("path", "=", post.path);
  const stopped = whyStopped(answer);
  if (ok) {
    await thisPost.set({ status: "sent", message: null }).execute();
    await webhook.set({ last_sent_at: now.toISOString(), last_error: null }).execute();
    if (thread) await atSameAddress.set({ path: `${post.path}&thread_id=${thread}` }).execute();
  } else if (stopped) {
    const { numUpdatedRows } = await atSameAddress
      .set({ status: "dead", last_error: stopped })
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await dropWaiting(tx, post.webhook_id);
  } else {
    const retry = mayPass(answer) ? RETRY_SECONDS[post.failures] : undefined;
    const next = retry ? "The post will be tried again." : "The post was given up.";
    await webhook.set({ last_error: `${describeFailure(answer)} ${next}` }).execute();
    await thisPost
      .set(retry ? { failures: post.failures + 1 } : { status: "failed", message: null })
      .execute();
    if (retry) await hold(tx, after(now, retry * 1000), post.webhook_id);
  }
  await tx
    .deleteFrom("discord_posts")
    .where("status", "in", ["sent", "failed"])
    .where("created_at", "<", after(now, -KEPT_MS))
    .execute();
}

/** A forum takes posts only in a thread. So the first opens one, and the others follow it there. */
async function deliver(
  discord: Discord,
  { path, name }: Claim,
  message: RESTPostAPIWebhookWithTokenJSONBody,
): Promise<Delivery> {
  const answer = await discord.call(path, { method: "POST", body: message });
  const isForum =
    answer.code === RESTJSONErrorCodes.WebhooksPostedToForumChannelsMustHaveAThreadNameOrThreadId;
  if (!isForum) return answer;
  const body: typeof message = { ...message, thread_name: name };
  const opened = await discord.call<APIMessage>(path, { method: "POST", body });
  return { ...opened, thread: opened.result?.channel_id };
}

async function sendNext({ store, clock }: Runtime, discord: Discord, id: string): Promise<void> {
  const post = await store.write((tx) => claim(tx, id, clock()));
  if (!post?.message) return;
  const answer = await deliver(discord, post, JSON.parse(post.message));
  await store.write((tx) => settle(tx, post, answer, clock()));
}

/** Empties the outbox. Settling a post is a commit, which wakes it for the next. */
export function deliveryWorker(discord: Discord): Worker {
  return (runtime) => {
    const { store, clock, log } = runtime;
    const busy = new Set<string>();
    const running = new Set<Promise<void>>();

    async function round(): Promise<void> {
      for (const { id } of await dueWebhooks(store.db, [clock().toISOString()])) {
        if (busy.has(id)) continue;
        busy.add(id);
        track(sendNext(runtime, discord, id).finally(() => busy.delete(id)));
      }
    }

    function track(work: Promise<void>): void {
      const tracked = work
        .catch((err: unknown) => log.error({ err }, "Posting to Discord failed"))
        .finally(() => running.delete(tracked));
      running.add(tracked);
    }

    const unsubscribe = store.onWake(() => track(round()));
    return async () => {
      unsubscribe();
      while (running.size > 0) await Promise.all(running);
    };
  };
}
