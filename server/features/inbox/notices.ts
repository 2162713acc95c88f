import { defineAction, defineQuery, defineResource } from "../../runtime/index.ts";
import type { InboxSummary, Notice, NoticeKind } from "./api.ts";

export const notices = defineResource<"notices", Notice>({
  name: "notices",
  noun: "notice",
  table: "notices",
  permission: "signed_in",
  scope: (eb, { viewer }) => eb("user_id", "=", viewer.id),
  fields: {
    public: {
      kind: (notice) => notice.kind as NoticeKind,
      text: true,
      link: true,
      read: (notice) => notice.read === 1,
      created_at: true,
    },
  },
  filters: { kind: "kind", read: "read" },
  defaultSort: ["id", "DESC"],
  csv: () => ({
    When: (notice) => notice.created_at,
    Notice: (notice) => notice.text,
    Read: (notice) => notice.read,
  }),
});

export const markRead = defineAction({
  resource: notices,
  name: "mark_read",
  label: "Mark as read",
  description: "The notice stays in the inbox.",
  permission: "signed_in",
  audited: false,
  async run({ subject, tx }) {
    await tx.updateTable("notices").set({ read: 1 }).where("id", "=", subject.id).execute();
  },
});

export const markAllRead = defineAction({
  resource: notices,
  subject: "none",
  name: "mark_all_read",
  label: "Mark all as read",
  description: "The notices stay in the inbox.",
  permission: "signed_in",
  audited: false,
  async run({ viewer, tx }) {
    const unread = tx.updateTable("notices").where("user_id", "=", viewer.id).where("read", "=", 0);
    await unread.set({ read: 1 }).execute();
  },
});

export const inboxSummary = defineQuery({
  path: "/inbox",
  summary: "How many of your notices are unread",
  permission: "signed_in",
  run: ({ db, viewer }): Promise<InboxSummary> =>
    db
      .selectFrom("notices")
      .select((eb) => eb.fn.countAll<number>().as("unread"))
      .where("user_id", "=", viewer.id)
      .where("read", "=", 0)
      .executeTakeFirstOrThrow(),
});
