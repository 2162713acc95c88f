import Type from "typebox";
import {
  actsFor,
  can,
  conflict,
  defineAction,
  invalid,
  line,
  mayDealWith,
  paragraph,
  Reason,
  reference,
  rightsOfRole,
  type Situation,
  type Viewer,
  type WriteContext,
} from "../../runtime/index.ts";
import {
  characterResource,
  loadCharacter,
  SheetValues,
  sheetFromForm,
} from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { notify } from "../inbox/index.ts";
import {
  activeMembers,
  addMember,
  foundGroup,
  noteMembership,
  refuseUnfit,
  requireRole,
} from "./members.ts";
import { type MembershipRow, memberships } from "./resource.ts";

type Changing = WriteContext & { subject: MembershipRow; input: { reason?: string } };

const Why = Type.Optional(paragraph("Reason", 2000));

export function invites(viewer: Viewer, groupId: string): boolean {
  return can(viewer, "characters.play") && actsFor(viewer, groupId, "invites");
}

function manages({ subject, viewer }: Situation<MembershipRow>): boolean {
  const isImpartial = [subject.group_id, subject.user_id].every((id) => mayDealWith(viewer, id));
  return invites(viewer, subject.group_id) || (can(viewer, "characters.correct") && isImpartial);
}

function whyOver({ subject }: Situation<MembershipRow>): string | null {
  return subject.left_at === null
    ? null
    : `${subject.character_name} has left ${subject.group_name} already.`;
}

/** Members cannot leave the others with nobody to run the group. Staff can. */
async function refuseLeaderless(
  { tx, rules, subject }: Changing,
  role: string | null,
): Promise<void> {
  const leads = (held: string | null): boolean =>
    rightsOfRole(rules, subject.game, held ?? "").includes("invites");
  const others = (await activeMembers(tx, subject.group_id)).filter(({ id }) => id !== subject.id);
  const isEmptied = role === null && others.length === 0;
  if (subject.character_status !== "active" || !leads(subject.role) || leads(role) || isEmptied)
    return;
  if (others.some((other) => leads(other.role))) return;
  throw conflict(
    `Nobody would be left to run ${subject.group_name}. First give another member a role that can invite.`,
  );
}

async function changeRole(context: Changing, role: string | null, asStaff: boolean): Promise<void> {
  const { subject, tx, now } = context;
  const reason = context.input.reason?.trim() || undefined;
  if (asStaff) {
    for (const id of [subject.group_id, subject.user_id]) context.dealWith(id);
    if (!reason) throw invalid({ reason: "Staff give a reason for changing who is in a group." });
  } else {
    await refuseLeaderless(context, role);
  }
  await tx
    .updateTable("memberships")
    .set(role ? { role } : { left_at: now })
    .where("id", "=", subject.id)
    .execute();
  await noteMembership(context, subject, [subject.role, role], { reason });
  await notify(context, {
    to: subject.user_id,
    kind: "character",
    text: `${subject.character_name} ${role ? "has a new role in" : "is no longer in"} ${subject.group_name}.`,
    link: `/characters/${subject.group_id}/show?tab=members`,
    quotes: [subject.group_id],
  });
}

const leave = defineAction({
  resource: memberships,
  name: "leave",
  label: "Leave",
  description: "What was given to the group stays with it. Coming back takes a new invitation.",
  permission: "signed_in",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => subject.user_id === viewer.id,
  blockedBy: whyOver,
  run: (context) => changeRole(context, null, false),
});

const remove = defineAction({
  resource: memberships,
  name: "remove",
  label: "Remove",
  description: "They stop seeing the group's private fields and its history.",
  permission: "signed_in",
  tone: "danger",
  input: Type.Object({ reason: Why }),
  offeredTo: (situation) => manages(situation) && situation.subject.user_id !== situation.viewer.id,
  blockedBy: whyOver,
  run: (context) => changeRole(context, null, !invites(context.viewer, context.subject.group_id)),
});

const setRole = defineAction({
  resource: memberships,
  name: "set_role",
  label: "Change role",
  description: "A role says who may see, spend and invite.",
  permission: "signed_in",
  input: Type.Object({ role: line("Role", 100), reason: Why }),
  offeredTo: manages,
  blockedBy: whyOver,
  async run(context) {
    const { subject, viewer, rules } = context;
    const role = requireRole(gameOf(rules, subject.game), context.input.role);
    if (role === subject.role)
      throw invalid({ role: `${subject.character_name} has that role already.` });
    await changeRole(context, role, !invites(viewer, subject.group_id));
  },
});

const add = defineAction({
  resource: memberships,
  subject: "none",
  name: "create",
  label: "Add a member",
  description: "Staff put a character in a group without an invitation.",
  permission: "characters.correct",
  input: Type.Object({
    group_id: reference("Group", "characters"),
    character_id: reference("Character", "characters"),
    role: Type.Optional(line("Role", 100)),
    reason: Reason,
  }),
  async run(context) {
    const { group_id, character_id, role, reason } = context.input;
    const [group, character] = [
      await loadCharacter(context, group_id),
      await loadCharacter(context, character_id),
    ];
    for (const { owner_id } of [group, character]) context.dealWith(owner_id);
    return { id: await addMember(context, { group, character, role }, { reason }) };
  },
});

const found = defineAction({
  resource: characterResource,
  subject: "none",
  name: "create_group",
  label: "Create a group",
  description: "Makes a group without an application, under the same rules.",
  permission: "characters.create",
  tone: "primary",
  input: Type.Object({
    game: line("Kind of group", 100),
    character_id: reference("Founder", "characters"),
    sheet: SheetValues,
  }),
  async run(context) {
    const { game, character_id, sheet } = context.input;
    const kind = gameOf(context.rules, game);
    if (!kind.group || kind.group.retired)
      throw invalid({ game: `${kind.label} is not a kind of group that can be founded.` });
    const founder = await loadCharacter(context, character_id);
    await refuseUnfit(context, kind, founder);
    const { id } = await foundGroup(context, founder, {
      ...sheetFromForm(kind, sheet),
      game,
      summary: "Created by staff",
    });
    return { id };
  },
});

export const groupActions = [found, add, leave, remove, setRole];
