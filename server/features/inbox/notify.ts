import { type GroupUser, usersOfGroups, type WriteContext } from "../../runtime/index.ts";
import { batches, insertMany } from "../../store/index.ts";
import type { NoticeKind } from "./api.ts";

export interface NewNotice {
  /** Nobody is told of their own action. A group stands for the members who see its history. */
  to: string | null | readonly (string | null)[];
  kind: NoticeKind;
  /** One sentence, holding only what each recipient may see. */
  text: string;
  /** The console's route, such as `/events/ID/show`. */
  link: string;
  /** Users or groups besides the recipient and the viewer whose names or words it holds, for erasure. */
  quotes?: readonly (string | null)[];
  /** Takes the place of the recipient's earlier notices of this kind and link, as a turn does. */
  replaces?: boolean;
}

/** Puts notices in inboxes, in the action's transaction. Pass a batch as one list. */
export async function notify(
  { tx, viewer, now, rules }: WriteContext,
  given: NewNotice | readonly NewNotice[],
): Promise<void> {
  const notices = [given].flat();
  const named = notices.flatMap(({ to, quotes = [] }) => [to, quotes].flat());
  const members = new Map<string | null, GroupUser[]>();
  for (const member of await usersOfGroups(
    tx,
    rules,
    named.filter((id) => id !== null),
  )) {
    members.set(member.groupId, [...(members.get(member.groupId) ?? []), member]);
  }
  const readersOf = (id: string | null): string[] =>
    members.get(id)?.flatMap(({ userId, rights }) => (rights.includes("sees") ? userId : [])) ??
    (id ? [id] : []);
  // Any member, past or present, may have written the name of a group.
  const authorsOf = (id: string | null): string[] =>
    members.get(id)?.map(({ userId }) => userId) ?? [];

  const rows = [];
  for (const { to, kind, text, link, quotes: quoted = [], replaces } of notices) {
    const recipients = [...new Set([to].flat().flatMap(readersOf))];
    const quotes = [...quoted, ...[to, quoted].flat().flatMap(authorsOf)];
    for (const ids of replaces ? batches(recipients) : []) {
      const earlier = tx.deleteFrom("notices").where((eb) => eb.and({ link, kind }));
      await earlier.where("user_id", "in", ids).execute();
    }
    const notice = { kind, text, link, quotes: [viewer.id, ...quotes].join(" "), created_at: now };
    for (const user_id of recipients.filter((id) => id !== viewer.id)) {
      rows.push({ ...notice, user_id, read: 0 as const });
    }
  }
  await insertMany(tx, "notices", rows);
}
