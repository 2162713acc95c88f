import type { Viewer, WriteContext } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { notify } from "../inbox/index.ts";
import { holdersOf, isStaffOn, viewersAmong } from "./audience.ts";
import { type CommentRow, comments } from "./resource.ts";
import type { Found } from "./topic.ts";

type Posted = Pick<
  Row<"comments">,
  "id" | "resource" | "record_id" | "field" | "by_staff" | "is_question"
>;

async function readersAmong(
  context: WriteContext,
  viewers: Viewer[],
  { id }: Pick<Posted, "id">,
): Promise<Viewer[]> {
  const readers: Viewer[] = [];
  for (const viewer of viewers.filter((each) => each.id !== context.viewer.id)) {
    const found = await comments.selection.byIds({ ...context, viewer }, [id]);
    if (found.length > 0) readers.push(viewer);
  }
  return readers;
}

/** An inbox is read with the staff view off, so it tells of a staff-only thread only to those in it. */
function asAuthor(viewer: Viewer): Viewer {
  return { ...viewer, staffView: viewer.permissions.includes("staff.view") };
}

/** The record's players and followers, and whoever has commented on it, as far as they can read this. */
async function followersOf(context: WriteContext, posted: Posted, about: Found): Promise<Viewer[]> {
  const { resource, record_id } = posted;
  const earlier = await context.tx
    .selectFrom("comments")
    .select(["author_id", "field"])
    .distinct()
    .where((eb) => eb.and({ resource, record_id }))
    .execute();
  const { players, followers } = about.summary;
  const authors = earlier.map(({ author_id }) => author_id);
  const viewers = await viewersAmong(context, [...players, ...followers, ...authors]);

  const inThread = earlier.filter(({ field }) => field === posted.field);
  const asTheyWrote = viewers.map((viewer) => {
    const hasWritten = inThread.some(({ author_id }) => author_id === viewer.id);
    return hasWritten ? asAuthor(viewer) : viewer;
  });
  return readersAmong(context, asTheyWrote, posted);
}

/** Names neither the field nor the words, so that it stays true to any later rule on who reads them. */
export async function announceComment(
  context: WriteContext,
  posted: Posted,
  about: Found,
): Promise<void> {
  const { viewer } = context;
  const { phrase, link, players } = about.summary;
  const readers = await followersOf(context, posted, about);
  const reachesStaff = posted.by_staff === 1 || readers.some((reader) => isStaffOn(reader, about));
  if (!reachesStaff) {
    const staff = await holdersOf(context, about.topic.permission);
    readers.push(...(await readersAmong(context, staff, posted)));
  }
  await notify(context, {
    to: readers.map(({ id }) => id),
    kind: "comment",
    text: `${viewer.name} ${posted.is_question ? "asked a question about" : "commented on"} ${phrase}.`,
    link,
    quotes: players,
    replaces: true,
  });
}

export async function announceRemoval(context: WriteContext, comment: CommentRow): Promise<void> {
  const { phrase, link, players } = comment.about.summary;
  const authors = await viewersAmong(context, [comment.author_id]);
  const readers = await readersAmong(context, authors.map(asAuthor), comment);
  await notify(context, {
    to: readers.map(({ id }) => id),
    kind: "removal",
    text: `Staff removed a comment of yours from ${phrase}.`,
    link,
    quotes: players,
  });
}
