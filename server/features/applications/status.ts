import { sql, type Updateable } from "kysely";
import type { Target, WriteContext } from "../../runtime/index.ts";
import { nameKey, type Row, type Tables } from "../../store/index.ts";
import { notify } from "../inbox/index.ts";
import type { ApplicationStatus, Revision } from "./api.ts";

type Stored = Row<"applications">;

export const OPEN: ApplicationStatus[] = ["pending", "changes_requested"];

export const STATUS_LABELS: Record<ApplicationStatus, string> = {
  pending: "Pending",
  changes_requested: "Changes requested",
  approved: "Approved",
  denied: "Denied",
  withdrawn: "Withdrawn",
  closed: "Closed",
  undone: "Approval undone",
};

/** What follows "The application", for each status that is not its author's doing. */
export const VERDICTS = {
  changes_requested: "was returned for changes",
  approved: "was approved",
  denied: "was denied",
  closed: "was closed",
  undone: "had its approval undone",
} satisfies Partial<Record<ApplicationStatus, string>>;

export type Verdict = keyof typeof VERDICTS;

export function linkTo({ id }: Pick<Stored, "id">): string {
  return `/applications/${id}/show`;
}

export function titled(title: string): Pick<Stored, "title" | "title_key"> {
  return { title, title_key: nameKey(title) };
}

export function aboutApplication(
  application: Pick<Stored, "id" | "title" | "author_id" | "character_id">,
): Target {
  const { id, title: name, author_id: ownerId, character_id: characterId } = application;
  return { resource: "applications", id, name, ownerId, characterId };
}

export async function addRevision(
  { tx, now, rules }: WriteContext,
  application_id: string,
  { data, ...revision }: Pick<Revision, "number" | "action" | "data" | "response">,
): Promise<void> {
  const stamp = { application_id, created_at: now, rules_hash: rules.hash };
  await tx
    .insertInto("application_revisions")
    .values({ ...revision, ...stamp, data: JSON.stringify(data) })
    .execute();
}

export async function setStatus(
  { tx, now, record }: WriteContext,
  application: Stored,
  status: ApplicationStatus,
  others: Updateable<Tables["applications"]> = {},
): Promise<void> {
  const released = OPEN.includes(status) ? {} : { taken_by: null, taken_at: null };
  await tx
    .updateTable("applications")
    .set({ ...others, ...released, status, updated_at: now, version: sql`version + 1` })
    .where("id", "=", application.id)
    .execute();
  const [before, after] = [STATUS_LABELS[application.status], STATUS_LABELS[status]];
  record(aboutApplication(application), { label: "Application", before, after });
}

/** Records a decision on the newest revision, and tells its author. */
export async function decide(
  context: WriteContext,
  application: Stored,
  status: Verdict,
  given: string | undefined,
): Promise<void> {
  const { tx, viewer, now, rules, record } = context;
  const { id, revision, title } = application;
  const notes = given?.trim() || null;
  await setStatus(context, application, status);
  await tx
    .insertInto("application_decisions")
    .values({
      application_id: id,
      revision,
      status,
      actor_id: viewer.id,
      notes,
      created_at: now,
      rules_hash: rules.hash,
    })
    .execute();
  if (notes)
    record(aboutApplication(application), { label: "Notes", after: notes, personal: viewer.id });
  await notify(context, {
    to: application.author_id,
    kind: "application",
    text: `Your application "${title}" ${VERDICTS[status]}.`,
    link: linkTo(application),
  });
}
