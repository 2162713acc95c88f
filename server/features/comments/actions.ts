import Type from "typebox";
import { maySee, strictest } from "../../engine/index.ts";
import { VISIBILITIES } from "../../engine/rules/platform.ts";
import {
  type Block,
  type Context,
  can,
  conflict,
  defineAction,
  defineQuery,
  invalid,
  line,
  Reason,
  requiredParagraph,
  type Situation,
  type WriteContext,
} from "../../runtime/index.ts";
import type { CommentStatus, Threads } from "./api.ts";
import { isStaffOn, readsPlace } from "./audience.ts";
import { announceComment, announceRemoval } from "./notices.ts";
import { type CommentRow, comments, STATUS_LABELS } from "./resource.ts";
import { type About, type Found, type Place, RecordInput, requireRecord } from "./topic.ts";

const MAX_LENGTH = 2000;
const MOST_BY_ONE_AUTHOR = 100;

async function placesFor(context: Context, { topic, row }: Found): Promise<Place[]> {
  const places = await topic.places(row, context);
  if (places.length === 0) throw invalid(`This ${topic.resource.noun} takes no comments.`);
  return places.filter((place) => readsPlace(context.viewer, topic, place));
}

export const threads = defineQuery({
  path: "/threads",
  summary: "Where on a record you can comment, and who reads it there",
  permission: "signed_in",
  input: RecordInput,
  async run(context): Promise<Threads> {
    const about = await requireRecord(context, context.input);
    const places = await placesFor(context, about);
    return {
      threads: places.map(({ field, label, visibility, readers }) => ({
        field,
        label,
        visibility,
        readers,
      })),
      may_ask: isStaffOn(context.viewer, about),
    };
  },
});

async function refuseTooMany({ tx, viewer }: WriteContext, about: About): Promise<void> {
  const own = await tx
    .selectFrom("comments")
    .select("id")
    .where((eb) => eb.and({ ...about, author_id: viewer.id }))
    .execute();
  if (own.length < MOST_BY_ONE_AUTHOR) return;
  throw conflict(`You have written ${MOST_BY_ONE_AUTHOR} comments here, the most that anyone may.`);
}

/** The audit log gets neither the words nor the field, since it could not follow a change of rules. */
function recordStatus(
  { record }: WriteContext,
  { about, visibility }: Pick<CommentRow, "about" | "visibility">,
  before: CommentStatus | null,
  after: CommentStatus,
): void {
  record(about.summary.target, {
    label: "Comment",
    before: before && STATUS_LABELS[before],
    after: STATUS_LABELS[after],
    visibility: strictest([visibility, "owner_and_staff"]),
  });
}

const post = defineAction({
  resource: comments,
  subject: "none",
  name: "create",
  label: "Comment",
  description: "Adds to a thread. The record itself stays as it is.",
  permission: "signed_in",
  tone: "primary",
  input: Type.Object({
    ...RecordInput.properties,
    field: Type.Optional(line("About", 100)),
    text: requiredParagraph("Your comment", MAX_LENGTH),
    is_question: Type.Optional(Type.Boolean({ title: "This needs an answer from the player" })),
    visibility: Type.Optional(
      Type.Enum(VISIBILITIES, {
        description: "The thread's, as its author was shown it. A wider one refuses the comment.",
        "x-widget": "hidden",
      }),
    ),
  }),
  async run(context) {
    const { input, viewer, tx, now } = context;
    const about = await requireRecord(context, input);
    const places = await placesFor(context, about);
    const place = places.find(({ field }) => field === (input.field ?? null));
    if (!place) throw invalid({ field: "There is no such field to comment on." });
    if (!maySee(place.visibility, input.visibility)) {
      throw conflict(
        `More people can read this thread now. ${place.readers} Send it again if you mean that.`,
      );
    }
    const record = { resource: input.resource, record_id: String(about.row.id) };
    await refuseTooMany(context, record);

    const byStaff = isStaffOn(viewer, about);
    const posted = await tx
      .insertInto("comments")
      .values({
        ...record,
        field: place.field,
        field_label: place.field && place.label,
        answered_by: place.answeredBy ?? null,
        written_visibility: place.visibility,
        visibility: place.visibility,
        author_id: viewer.id,
        by_staff: byStaff ? 1 : 0,
        is_question: byStaff && input.is_question ? 1 : 0,
        text: input.text,
        status: "posted",
        created_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    recordStatus(context, { ...posted, about }, null, "posted");
    await announceComment(context, posted, about);
    return { id: posted.id };
  },
});

async function setStatus(
  context: WriteContext & { subject: CommentRow },
  status: CommentStatus,
): Promise<void> {
  const { tx, subject } = context;
  const text = status === "taken_back" ? null : subject.text;
  await tx.updateTable("comments").set({ status, text }).where("id", "=", subject.id).execute();
  recordStatus(context, subject, subject.status, status);
}

function onlyWhile(status: CommentStatus): (situation: Situation<CommentRow>) => Block {
  return ({ subject }) => {
    if (subject.status === status) return null;
    if (subject.status === "posted") return "This comment has not been removed.";
    return `This comment has been ${STATUS_LABELS[subject.status].toLowerCase()}.`;
  };
}

const takeBack = defineAction({
  resource: comments,
  name: "take_back",
  label: "Take back",
  description: "Deletes your words for good. The thread shows that you took a comment back.",
  permission: "signed_in",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => subject.author_id === viewer.id,
  blockedBy: onlyWhile("posted"),
  run: (context) => setStatus(context, "taken_back"),
});

const MODERATION = {
  resource: comments,
  permission: "signed_in",
  offeredTo: ({ subject, viewer }: Situation<CommentRow>) =>
    can(viewer, subject.about.topic.permission) && subject.author_id !== viewer.id,
  interested: ({ about }: CommentRow) => about.summary.players,
} as const;

const remove = defineAction({
  ...MODERATION,
  name: "remove",
  label: "Remove",
  description:
    "From now on only its author and the staff view read it. Your reason goes in the audit log.",
  tone: "danger",
  input: Type.Object({ reason: Reason }),
  blockedBy: onlyWhile("posted"),
  async run(context) {
    await setStatus(context, "removed");
    await announceRemoval(context, context.subject);
  },
});

const restore = defineAction({
  ...MODERATION,
  name: "restore",
  label: "Restore",
  description: "Everyone who reads the thread reads this comment again.",
  blockedBy: onlyWhile("removed"),
  run: (context) => setStatus(context, "posted"),
});

export const commentActions = [post, takeBack, remove, restore];
