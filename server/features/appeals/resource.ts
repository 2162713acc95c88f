import type { Expression, SqlBool } from "kysely";
import { type Context, defineResource, SYSTEM, type Where } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { TopicName } from "../comments/api.ts";
import {
  aboutFindable,
  type Found,
  holdersOf,
  titleOf,
  topicsOf,
  withRecords,
} from "../comments/index.ts";
import { userNames } from "../users/index.ts";
import type { Appeal, AppealStatus } from "./api.ts";
import { appealableOf, mayDecide } from "./ruling.ts";

export interface AppealRow extends Row<"appeals"> {
  about: Found;
  ruled_by_name: string;
  appellant_name: string;
  decided_by_name: string | null;
  unheard: boolean;
}

export const STATUS_LABELS: Record<AppealStatus, string> = {
  open: "Open",
  upheld: "Ruling upheld",
  overturned: "Ruling overturned",
  withdrawn: "Withdrawn",
  closed: "Closed",
};

async function scope(eb: Where<"appeals">, context: Context): Promise<Expression<SqlBool>> {
  const byTopic: Expression<SqlBool>[] = [];
  for (const topic of topicsOf(context)) {
    byTopic.push(await aboutFindable(context, "appeals", topic));
  }
  return eb.or(byTopic);
}

async function load(rows: Row<"appeals">[], context: Context): Promise<AppealRow[]> {
  const names = await userNames(
    context.db,
    rows.flatMap((row) => [row.ruled_by, row.appellant_id, row.decided_by]),
  );
  const isAnyOpen = rows.some(({ status }) => status === "open");
  const staff = isAnyOpen ? await holdersOf(context, "staff.view") : [];
  return (await withRecords(rows, context)).map((row) => ({
    ...row,
    ruled_by_name: names.get(row.ruled_by) ?? SYSTEM.name,
    appellant_name: names.get(row.appellant_id) ?? "",
    decided_by_name: names.get(row.decided_by) ?? null,
    unheard: row.status === "open" && !staff.some((member) => mayDecide(member, row, row.about)),
  }));
}

/** An appeal exists for those who can open the record that it is about. */
export const appeals = defineResource<"appeals", Appeal, AppealRow>({
  name: "appeals",
  noun: "appeal",
  table: "appeals",
  permission: "signed_in",
  scope,
  load,
  fields: {
    public: {
      resource: (row) => row.resource as TopicName,
      record_id: true,
      game: ({ about }) => about.summary.game,
      title: ({ about }) => titleOf(about.summary),
      link: ({ about }) => about.summary.link,
      ruled_by_name: true,
      appellant_id: true,
      appellant_name: true,
      grounds: true,
      status: true,
      unheard: true,
      remedy: ({ about }, context) => appealableOf(context, about)?.remedy(about.row) ?? "",
      decided_by_name: true,
      reason: true,
      created_at: true,
      closed_at: true,
    },
  },
  filters: {
    resource: "resource",
    record_id: "record_id",
    appellant_id: "appellant_id",
    status: "status",
  },
  sorts: { created_at: "created_at", status: "status" },
  defaultSort: ["created_at", "ASC"],
  csv: () => ({
    When: (appeal) => appeal.created_at,
    About: (appeal) => appeal.title,
    "Ruled by": (appeal) => appeal.ruled_by_name,
    "Appealed by": (appeal) => appeal.appellant_name,
    Grounds: (appeal) => appeal.grounds,
    Status: (appeal) => STATUS_LABELS[appeal.status],
    "Decided by": (appeal) => appeal.decided_by_name,
    Reason: (appeal) => appeal.reason,
  }),
});
