import Type from "typebox";
import {
  type Block,
  can,
  defineAction,
  invalid,
  Reason,
  roleLabel,
  type Situation,
  type WriteContext,
} from "../../runtime/index.ts";
import { aboutUser, addUser, endSessions, freeName, UserName } from "./accounts.ts";
import type { UserStatus } from "./api.ts";
import { addLink, revokeLinks } from "./links.ts";
import { erased, type LoadedUser, STATUS_LABELS, shutOut, users } from "./resource.ts";
import { isBelow, manages, RoleInput, requireGrantable, roleForm } from "./roles.ts";

function outranked({ subject, viewer }: Situation<LoadedUser>): Block {
  if (manages(viewer, subject.role)) return null;
  return { forbidden: "You can manage only users whose role is below your own." };
}

function lastOwner({ subject }: Situation<LoadedUser>): Block {
  return subject.isLastOwner ? "This is the last Owner. Make someone else an Owner first." : null;
}

/** A password would outlive the token that asked for the link. */
function ownByToken({ subject, viewer }: Situation<LoadedUser>): Block {
  if (subject.id !== viewer.id || !viewer.tokenId) return null;
  return { forbidden: "An API token cannot make a password link for its own user." };
}

async function setStatus(
  { tx, record }: WriteContext,
  user: LoadedUser,
  status: UserStatus,
): Promise<void> {
  await tx.updateTable("users").set({ status }).where("id", "=", user.id).execute();
  const [before, after] = [STATUS_LABELS[user.status], STATUS_LABELS[status]];
  record(aboutUser(user), { label: "Status", before, after });
}

const NewUser = Type.Object({ name: UserName, role: RoleInput });

export const createUser = defineAction({
  resource: users,
  name: "create",
  subject: "none",
  label: "Add a user",
  description: "They can own characters at once, and sign in when you give them a password link.",
  permission: "users.manage",
  input: NewUser,
  form: roleForm(NewUser),
  async run(context) {
    requireGrantable(context.viewer, context.input.role);
    return { id: (await addUser(context, context.input)).id };
  },
});

const rename = defineAction({
  resource: users,
  name: "update",
  label: "Rename",
  description: "The name is also what they sign in with.",
  permission: "signed_in",
  input: Type.Object({ name: Type.Optional(UserName) }),
  mechanics: ["role", "status"],
  ignores: ["secret"],
  offeredTo: ({ subject, viewer }) =>
    subject.id === viewer.id || (can(viewer, "users.manage") && manages(viewer, subject.role)),
  blockedBy: erased,
  async run({ subject, input, tx, record }) {
    const names = await freeName(tx, input.name ?? subject.name, subject.id);
    await tx.updateTable("users").set(names).where("id", "=", subject.id).execute();
    record(aboutUser(subject), {
      label: "Name",
      before: subject.name,
      after: names.name,
      personal: true,
    });
  },
});

const RoleChange = Type.Object({ role: RoleInput, reason: Reason });

const setRole = defineAction({
  resource: users,
  name: "set_role",
  label: "Change role",
  description: "The new role holds from their next request.",
  permission: "users.manage",
  input: RoleChange,
  form: roleForm(RoleChange),
  blockedBy: (situation) => outranked(situation) ?? erased(situation) ?? lastOwner(situation),
  async run({ subject, input: { role }, viewer, rules, tx, record }) {
    requireGrantable(viewer, role);
    if (role === subject.role) throw invalid({ role: "They already have this role." });
    await tx.updateTable("users").set({ role }).where("id", "=", subject.id).execute();
    // Whoever made their password link may not outrank the new role.
    await revokeLinks(tx, "user_id", subject.id);
    if (isBelow(role, subject.role)) await revokeLinks(tx, "created_by", subject.id);
    const [before, after] = [roleLabel(rules, subject.role), roleLabel(rules, role)];
    record(aboutUser(subject), { label: "Role", before, after });
  },
});

const suspend = defineAction({
  resource: users,
  name: "suspend",
  label: "Suspend",
  description: "Signs them out and stops their API tokens. Their characters and history stay.",
  permission: "users.manage",
  tone: "danger",
  input: Type.Object({ reason: Reason }),
  blockedBy: (situation) => outranked(situation) ?? shutOut(situation) ?? lastOwner(situation),
  async run(context) {
    const { tx, subject } = context;
    await setStatus(context, subject, "suspended");
    await endSessions(tx, subject.id);
    await revokeLinks(tx, "user_id", subject.id);
    await revokeLinks(tx, "created_by", subject.id);
    for (const feature of context.runtime.features) await feature.suspended?.(context, subject.id);
  },
});

const reinstate = defineAction({
  resource: users,
  name: "reinstate",
  label: "Reinstate",
  description: "Lets them sign in again.",
  permission: "users.manage",
  input: Type.Object({ reason: Reason }),
  blockedBy: (situation) =>
    outranked(situation) ??
    (situation.subject.status === "active" ? "This user is not suspended." : erased(situation)),
  run: (context) => setStatus(context, context.subject, "active"),
});

export const passwordLink = defineAction({
  resource: users,
  name: "password_link",
  label: "Make a password link",
  description:
    "It works once, and replaces any earlier link. Using it signs them out elsewhere and revokes their API tokens. Send it to them privately.",
  permission: "users.manage",
  blockedBy: (situation) => outranked(situation) ?? shutOut(situation) ?? ownByToken(situation),
  keepsVersion: true,
  async run(context) {
    const { subject, tx, record } = context;
    await revokeLinks(tx, "user_id", subject.id);
    const { url } = await addLink(context, {
      kind: "password",
      role: subject.role,
      user_id: subject.id,
    });
    record(aboutUser(subject), { label: "Password link", after: "Issued" });
    return { secret: url };
  },
});

export const manageActions = [createUser, rename, setRole, suspend, reinstate, passwordLink];
