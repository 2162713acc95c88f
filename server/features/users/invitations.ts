import Type from "typebox";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  defineAction,
  defineResource,
  line,
  roleLabel,
  type Target,
} from "../../runtime/index.ts";
import { userNames } from "./accounts.ts";
import type { Invitation, InvitationStatus } from "./api.ts";
import { addLink, type LinkRow } from "./links.ts";
import { manages, RoleInput, requireGrantable, roleForm } from "./roles.ts";

interface LoadedInvitation extends LinkRow {
  created_by_name: string | null;
}

const STATUS_LABELS: Record<InvitationStatus, string> = {
  open: "Open",
  used: "Used",
  expired: "Expired",
  revoked: "Revoked",
};

function statusOf(link: LinkRow, now: string): InvitationStatus {
  return link.status === "open" && link.expires_at <= now ? "expired" : link.status;
}

function aboutInvitation(link: LinkRow, rules: RuleSet): Target {
  return {
    resource: "invitations",
    id: link.id,
    name: `${roleLabel(rules, link.role)} invitation`,
  };
}

export const invitations = defineResource<"links", Invitation, LoadedInvitation, "invitations">({
  name: "invitations",
  noun: "invitation",
  table: "links",
  permission: "users.manage",
  scope: (eb) => eb("kind", "=", "invitation"),
  async load(rows: LinkRow[], { db }: Context): Promise<LoadedInvitation[]> {
    const names = await userNames(
      db,
      rows.map((row) => row.created_by),
    );
    return rows.map((row) => ({ ...row, created_by_name: names.get(row.created_by) ?? null }));
  },
  fields: {
    public: {
      label: true,
      role: true,
      status: (link, { now }) => statusOf(link, now),
      single_use: (link) => link.single_use === 1,
      uses: true,
      created_by_name: true,
      created_at: true,
      expires_at: true,
      version: true,
    },
  },
  filters: {
    role: "role",
    status: {
      where(status, eb, { now }) {
        if (status === "used" || status === "revoked") return eb("status", "=", status);
        if (status !== "open" && status !== "expired") return eb.or([]);
        return eb("status", "=", "open").and("expires_at", status === "open" ? ">" : "<=", now);
      },
    },
  },
  sorts: { role: "role", uses: "uses", created_at: "created_at", expires_at: "expires_at" },
  defaultSort: ["created_at", "DESC"],
  csv: ({ rules }) => ({
    Label: (invitation) => invitation.label,
    Role: (invitation) => roleLabel(rules, invitation.role),
    Status: (invitation) => STATUS_LABELS[invitation.status],
    Uses: (invitation) => invitation.uses,
    "Made by": (invitation) => invitation.created_by_name,
    Expires: (invitation) => invitation.expires_at,
  }),
});

const NewInvitation = Type.Object({ role: RoleInput, label: Type.Optional(line("Label")) });

const invite = defineAction({
  resource: invitations,
  name: "create",
  subject: "none",
  label: "Invite",
  description: "A link for players serves a whole community. A link for staff works once.",
  permission: "users.manage",
  tone: "primary",
  input: NewInvitation,
  form: roleForm(NewInvitation),
  async run(context) {
    const { input, viewer, rules, record } = context;
    requireGrantable(viewer, input.role);
    const { link, url } = await addLink(context, { kind: "invitation", ...input });
    record(aboutInvitation(link, rules), { label: "Status", after: STATUS_LABELS.open });
    return { id: link.id, secret: url };
  },
});

const revoke = defineAction({
  resource: invitations,
  name: "revoke",
  label: "Revoke",
  description: "The link stops working. Those who joined through it stay.",
  permission: "users.manage",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => manages(viewer, subject.role),
  blockedBy: ({ subject, now }) =>
    statusOf(subject, now) === "open" ? null : `This link is already ${statusOf(subject, now)}.`,
  async run({ subject, tx, rules, record }) {
    await tx.updateTable("links").set({ status: "revoked" }).where("id", "=", subject.id).execute();
    const { open: before, revoked: after } = STATUS_LABELS;
    record(aboutInvitation(subject, rules), { label: "Status", before, after });
  },
});

export const invitationActions = [invite, revoke];
