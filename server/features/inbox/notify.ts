import type { WriteContext } from "../../runtime/index.ts";
import { batches, insertMany } from "../../store/index.ts";
import type { NoticeKind } from "./api.ts";

export interface NewNotice {
  /** Nobody is told of their own action. */
  to: string | null | readonly (string | null)[];
  kind: NoticeKind;
  /** One sentence, holding only what each recipient may see. */
  text: string;
  /** The console's route, such as `/events/ID/show`. */
  link: string;
  /** Users besides the recipient and the actor whose names or words it holds, for erasure. */
  quotes?: readonly (string | null)[];
  /** Takes the place of the recipient's earlier notices of this kind and link, as a turn does. */
  replaces?: boolean;
}

/** Puts notices in inboxes, in the action's transaction. Pass a batch as one list. */
export async function notify(
  { tx, actor, now }: WriteContext,
  given: NewNotice | readonly NewNotice[],
): Promise<void> {
  const rows = [];
  for (const { to, kind, text, link, quotes = [], replaces } of [given].flat()) {
    const recipients = [...new Set([to].flat())].filter((id) => id !== null);
    for (const ids of replaces ? batches(recipients) : []) {
      const earlier = tx.deleteFrom("notices").where((eb) => eb.and({ link, kind }));
      await earlier.where("user_id", "in", ids).execute();
    }
    const notice = { kind, text, link, quotes: [actor.id, ...quotes].join(" "), created_at: now };
    for (const user_id of recipients.filter((id) => id !== actor.id)) {
      rows.push({ ...notice, user_id, read: 0 as const });
    }
  }
  await insertMany(tx, "notices", rows);
}
