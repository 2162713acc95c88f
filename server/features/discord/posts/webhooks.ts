import Type from "typebox";
import type { WaitingItem } from "../../../runtime/api.ts";
import {
  type Context,
  can,
  choice,
  defineAction,
  defineResource,
  invalid,
  line,
  type Target,
} from "../../../runtime/index.ts";
import { type Db, nameKey, newId, type Row } from "../../../store/index.ts";
import type { PostKind, Webhook } from "../api.ts";
import { webhookPath } from "./address.ts";
import { endOfFightLogs, enqueue } from "./outbox.ts";

type Stored = Row<"discord_webhooks">;
type Loaded = Stored & Pick<Webhook, "waiting" | "failed">;

const KIND_LABELS: Record<PostKind, string> = {
  applications: "New applications",
  decisions: "Decisions",
  events: "Event announcements",
  payouts: "Event payouts",
  fights: "Fights",
  rules: "Rule changes",
};

export function kindsOf({ kinds }: Pick<Stored, "kinds">): PostKind[] {
  return JSON.parse(kinds);
}

function inWords(kinds: PostKind[]): string {
  return kinds.map((kind) => KIND_LABELS[kind]).join(", ") || "Nothing";
}

function about({ id, name }: Pick<Stored, "id" | "name">): Target {
  return { resource: "discord_webhooks", id, name };
}

async function load(rows: Stored[], { db }: Context): Promise<Loaded[]> {
  const groups = await db
    .selectFrom("discord_posts")
    .select(({ fn }) => ["webhook_id", "status", fn.countAll<number>().as("count")])
    .where("status", "in", ["waiting", "failed"])
    .groupBy(["webhook_id", "status"])
    .execute();
  const count = (id: string, status: string): number =>
    groups.find((group) => group.webhook_id === id && group.status === status)?.count ?? 0;
  return rows.map((row) => ({
    ...row,
    waiting: count(row.id, "waiting"),
    failed: count(row.id, "failed"),
  }));
}

export const webhooks = defineResource<"discord_webhooks", Webhook, Loaded>({
  name: "discord_webhooks",
  noun: "Discord channel",
  table: "discord_webhooks",
  permission: "settings.manage",
  load,
  fields: {
    public: {
      name: true,
      kinds: kindsOf,
      status: true,
      waiting: true,
      failed: true,
      last_sent_at: true,
      last_error: true,
      version: true,
    },
  },
  sorts: { name: "name_key" },
  csv: () => ({ Channel: ({ name }) => name, Posts: ({ kinds }) => inWords(kinds) }),
});

const Name = line("Name", 60);
const Kinds = Type.Array(choice("Post", KIND_LABELS), { title: "Posts", uniqueItems: true });
const Address = Type.String({
  title: "Webhook URL",
  description: "From the channel's settings, under Integrations. It is never shown again.",
  maxLength: 500,
  "x-widget": "password",
});

/** The columns of a webhook that starts afresh at this address. */
async function startingAt(
  db: Db,
  address: string,
  ownId?: string,
): Promise<Pick<Stored, "path" | "status" | "held_until" | "last_error">> {
  const path = webhookPath(address);
  const holder = await db
    .selectFrom("discord_webhooks")
    .select(["id", "name"])
    .where("path", "=", path)
    .executeTakeFirst();
  if (holder && holder.id !== ownId) {
    throw invalid({ address: `"${holder.name}" already has this webhook.` });
  }
  return { path, status: "active", held_until: "", last_error: null };
}

const create = defineAction({
  resource: webhooks,
  name: "create",
  subject: "none",
  label: "Add a channel",
  description: "Posts hold only what every player may see.",
  permission: "settings.manage",
  input: Type.Object({ name: Name, address: Address, kinds: Kinds }),
  async run({ tx, input, record }) {
    const webhook = {
      id: newId(),
      name: input.name.trim(),
      name_key: nameKey(input.name),
      kinds: JSON.stringify(input.kinds),
      log_position: await endOfFightLogs(tx),
      leased_until: "",
      ...(await startingAt(tx, input.address)),
    };
    await tx.insertInto("discord_webhooks").values(webhook).execute();
    record(about(webhook), { label: "Posts", after: inWords(input.kinds) });
    return { id: webhook.id };
  },
});

const update = defineAction({
  resource: webhooks,
  name: "update",
  label: "Edit",
  description: "Leave the webhook URL empty to keep the saved one.",
  permission: "settings.manage",
  input: Type.Partial(Type.Object({ name: Name, address: Address, kinds: Kinds })),
  async run({ tx, subject, input, record }) {
    const { name = subject.name, kinds = kindsOf(subject), address } = input;
    await tx
      .updateTable("discord_webhooks")
      .set({
        name: name.trim(),
        name_key: nameKey(name),
        kinds: JSON.stringify(kinds),
        log_position: await endOfFightLogs(tx),
        ...(address && (await startingAt(tx, address, subject.id))),
      })
      .where("id", "=", subject.id)
      .execute();
    record(
      about(subject),
      { label: "Name", before: subject.name, after: name.trim() },
      { label: "Posts", before: inWords(kindsOf(subject)), after: inWords(kinds) },
      ...(address ? [{ label: "Webhook URL", after: "Changed" }] : []),
    );
  },
});

const sendTest = defineAction({
  resource: webhooks,
  name: "send_test",
  label: "Send a test",
  description: "Posts one line to the channel.",
  permission: "settings.manage",
  audited: false,
  keepsVersion: true,
  blockedBy: ({ subject }) =>
    subject.status === "dead" ? "Give it a new webhook URL first." : null,
  async run(context) {
    const { subject } = context;
    const lines = [`This is a test. Rulewarden posts here: ${inWords(kindsOf(subject))}.`];
    await enqueue(context, subject.id, [{ lines }]);
  },
});

const remove = defineAction({
  resource: webhooks,
  name: "delete",
  label: "Remove",
  description: "Posts that still wait for it are dropped.",
  permission: "settings.manage",
  tone: "danger",
  async run({ tx, subject, record }) {
    await tx.deleteFrom("discord_webhooks").where("id", "=", subject.id).execute();
    record(about(subject), { label: "Discord channel", after: "Removed" });
  },
});

export const webhookActions = [create, sendTest, update, remove];

export async function deadWebhooks({ db, viewer }: Context): Promise<WaitingItem[]> {
  if (!can(viewer, "settings.manage")) return [];
  const dead = await db
    .selectFrom("discord_webhooks")
    .select("id")
    .where("status", "=", "dead")
    .execute();
  if (dead.length === 0) return [];
  return [
    {
      key: "discord_webhooks",
      tone: "warning",
      label: "Discord channels that need a new webhook",
      count: dead.length,
      link: "/settings",
    },
  ];
}
