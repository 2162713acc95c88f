import type { Expression, SqlBool } from "kysely";
import { type Context, defineResource, type Where } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { Comment, CommentStatus, TopicName } from "./api.ts";
import { readableBy } from "./audience.ts";
import { aboutFindable, type Found, titleOf, topicsOf, withRecords } from "./topic.ts";

export interface CommentRow extends Row<"comments"> {
  about: Found;
  author_name: string;
}

export const STATUS_LABELS: Record<CommentStatus, string> = {
  posted: "Posted",
  taken_back: "Taken back",
  removed: "Removed",
};

async function scope(eb: Where<"comments">, context: Context): Promise<Expression<SqlBool>> {
  const byTopic: Expression<SqlBool>[] = [];
  for (const topic of topicsOf(context)) {
    const findable = await aboutFindable(context, "comments", topic);
    byTopic.push(eb.and([findable, readableBy(eb, context.viewer, topic)]));
  }
  return eb.or(byTopic);
}

async function load(rows: Row<"comments">[], context: Context): Promise<CommentRow[]> {
  const names = await userNames(
    context.db,
    rows.map((row) => row.author_id),
  );
  const loaded = await withRecords(rows, context);
  return loaded.map((row) => ({ ...row, author_name: names.get(row.author_id) ?? "" }));
}

function visibleText({ text, status, author_id }: CommentRow, { viewer }: Context): string | null {
  return status === "posted" || viewer.staffView || viewer.id === author_id ? text : null;
}

/** A comment exists for those who can open its record and read its field, and for nobody else. */
export const comments = defineResource<"comments", Comment, CommentRow>({
  name: "comments",
  noun: "comment",
  table: "comments",
  permission: "signed_in",
  scope,
  load,
  fields: {
    public: {
      resource: (row) => row.resource as TopicName,
      record_id: true,
      title: ({ about }) => titleOf(about.summary),
      link: ({ about }) => about.summary.link,
      field: true,
      field_label: true,
      visibility: true,
      author_id: true,
      author_name: true,
      by_staff: (row) => row.by_staff === 1,
      is_question: (row) => row.is_question === 1,
      status: true,
      text: visibleText,
      created_at: true,
    },
  },
  filters: {
    resource: "resource",
    record_id: "record_id",
    field: "field",
    author_id: "author_id",
    status: "status",
  },
  sorts: { created_at: "id" },
  defaultSort: ["id", "ASC"],
  csv: () => ({
    When: (comment) => comment.created_at,
    About: (comment) => comment.title,
    Field: (comment) => comment.field_label,
    By: (comment) => comment.author_name,
    Status: (comment) => STATUS_LABELS[comment.status],
    Comment: (comment) => comment.text,
  }),
});
