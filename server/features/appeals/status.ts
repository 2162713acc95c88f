import type { Viewer, WriteContext } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { type Found, viewersAmong } from "../comments/index.ts";
import { notify } from "../inbox/index.ts";
import type { AppealStatus } from "./api.ts";
import { appeals, STATUS_LABELS } from "./resource.ts";

type Stored = Row<"appeals"> & { about: Found };
type Ending = Exclude<AppealStatus, "open">;

const ENDINGS: Record<Ending, string> = {
  upheld: "was heard, and the ruling stands",
  overturned: "was heard, and the ruling is overturned",
  withdrawn: "was withdrawn",
  closed: "was closed, since there is nothing left to decide",
};

/** Tells those of these users who can read the appeal. */
export async function tell(
  context: WriteContext,
  { id, about }: Pick<Stored, "id" | "about">,
  viewers: Viewer[],
  text: string,
): Promise<void> {
  const to: string[] = [];
  for (const viewer of viewers) {
    const found = await appeals.selection.byIds({ ...context, viewer }, [id]);
    if (found.length > 0) to.push(viewer.id);
  }
  const { link, players } = about.summary;
  await notify(context, { to, kind: "appeal", text, link, quotes: players, replaces: true });
}

export async function endAppeal(
  context: WriteContext,
  appeal: Stored,
  status: Ending,
  reason: string | null = null,
): Promise<void> {
  const { tx, viewer, now, record } = context;
  const { target, phrase, players } = appeal.about.summary;
  const decided_by = status === "upheld" || status === "overturned" ? viewer.id : null;
  await tx
    .updateTable("appeals")
    .set({ status, decided_by, reason, closed_at: now })
    .where("id", "=", appeal.id)
    .execute();
  record(target, { label: "Appeal", before: STATUS_LABELS.open, after: STATUS_LABELS[status] });
  const sides = await viewersAmong(context, [appeal.appellant_id, appeal.ruled_by, ...players]);
  await tell(context, appeal, sides, `The appeal about ${phrase} ${ENDINGS[status]}.`);
}
