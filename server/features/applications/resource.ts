import type { Expression, SqlBool } from "kysely";
import { deepVisibility } from "../../engine/fields/visibility.ts";
import { maySee, type RolledStat, type Values } from "../../engine/index.ts";
import {
  type Context,
  can,
  defineResource,
  malformed,
  searchIn,
  type Where,
  withItsGroups,
} from "../../runtime/index.ts";
import { clearanceOf } from "../characters/index.ts";
import { formFilledIn, visibleAnswers } from "./answers.ts";
import type { Application } from "./api.ts";
import { lapsedAt } from "./hold.ts";
import { fieldsOf, findKind } from "./kinds.ts";
import { type ApplicationRow, loadApplications } from "./load.ts";
import { STATUS_LABELS } from "./status.ts";

type Condition = Expression<SqlBool>;

/** Authors read all that they wrote. Staff need the staff view for a field that is staff only. */
function visibleData(row: ApplicationRow, number: number, { rules, viewer }: Context): Values {
  const data = row.revisions.find((revision) => revision.number === number)?.data ?? {};
  if (viewer.id === row.author_id) return data;
  const kind = findKind(rules, row);
  return visibleAnswers(data, clearanceOf(viewer, row.author_id), {
    forms: row.forms,
    filledIn: formFilledIn(row.forms, row.revisions, number),
    live: kind ? fieldsOf(kind) : {},
  });
}

/** A roll is as private as the field that it is for, under today's rules and those it was made by. */
function visibleRolls(row: ApplicationRow, { rules, viewer }: Context): RolledStat[] {
  const clearance = clearanceOf(viewer, row.author_id);
  const live = findKind(rules, row)?.game.sheet ?? [];
  return row.rolled.filter(({ path: [name = ""] }) => {
    const fields = [row.filledIn[name], live.find(({ id }) => id === name)];
    return fields.every((field) => !field || maySee(clearance, deepVisibility(field)));
  });
}

function matching(text: string, eb: Where<"applications">): Condition {
  const named = searchIn("name_key").where(text);
  return eb.or([
    searchIn("title_key").where(text),
    eb("author_id", "in", eb.selectFrom("users").select("users.id").where(named)),
    eb("character_id", "in", eb.selectFrom("characters").select("characters.id").where(named)),
  ]);
}

export function takenBy(whom: string, eb: Where<"applications">, context: Context): Condition {
  const lapsed = lapsedAt(context);
  if (whom === "nobody") return eb("taken_at", "is", null).or("taken_at", "<=", lapsed);
  if (whom !== "me" && whom !== "others") {
    throw malformed('The filter "taken" takes "me", "others" or "nobody".');
  }
  const holder = eb("taken_by", whom === "me" ? "=" : "!=", context.viewer.id);
  return holder.and("taken_at", ">", lapsed);
}

export const applications = defineResource<"applications", Application, ApplicationRow>({
  name: "applications",
  noun: "application",
  table: "applications",
  permission: "signed_in",
  scope: (eb, { viewer }) =>
    can(viewer, "staff.view") ? undefined : eb("author_id", "=", viewer.id),
  load: loadApplications,
  ownerId: (row) => row.author_id,
  fields: {
    // Nobody else has these rows in scope, so their author may filter and sort by them too.
    public: {
      game: true,
      source: true,
      kind: true,
      kind_label: (row, { rules }) => findKind(rules, row)?.label ?? row.kind,
      title: true,
      author_id: true,
      author_name: true,
      character_id: true,
      character_name: (row) => row.character?.name ?? null,
      status: true,
      revision: true,
      taken: true,
      created_at: true,
      submitted_at: true,
      updated_at: true,
      version: true,
    },
    owner_and_staff: {
      data: (row, context) => visibleData(row, row.revision, context),
      revisions: (row, context) =>
        row.revisions.map((revision) => ({
          ...revision,
          data: visibleData(row, revision.number, context),
        })),
      rolled: visibleRolls,
      author_suspended: true,
      turn: true,
      decisions: true,
      review: true,
    },
    staff_only: { notes: true },
  },
  filters: {
    q: { where: matching },
    game: withItsGroups("game"),
    kind: "kind",
    status: "status",
    author_id: "author_id",
    character_id: "character_id",
    taken: { where: takenBy },
  },
  sorts: {
    title: "title_key",
    kind: "kind",
    status: "status",
    created_at: "created_at",
    submitted_at: "submitted_at",
    updated_at: "updated_at",
  },
  defaultSort: ["submitted_at", "ASC"],
  csv: () => ({
    Application: (record) => record.title,
    Kind: (record) => record.kind_label,
    Character: (record) => record.character_name,
    Player: (record) => record.author_name,
    Status: (record) => STATUS_LABELS[record.status],
    Revision: (record) => record.revision,
    Submitted: (record) => record.submitted_at,
    "Last decided by": (record) => record.decisions.at(-1)?.actor_name,
  }),
});
