import { type Expression, type SqlBool, sql } from "kysely";
import Type from "typebox";
import type { Permission, Visibility } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  choice,
  invalid,
  line,
  notFound,
  type Resource,
  type Subject,
  type Target,
} from "../../runtime/index.ts";
import { tableNamed } from "../../store/index.ts";
import type { TopicName } from "./api.ts";

/** What comments and appeals need to know of a record. */
export interface Summary {
  target: Target;
  /** Names it inside a sentence, in words that everyone who can open it may read. */
  phrase: string;
  /** The console's route. */
  link: string;
  game: string;
  /** The users and groups whose record it is. */
  players: string[];
  /** Who else hears of a comment, such as the staff who have dealt with it. */
  followers: (string | null)[];
}

/** Where a comment can go: on one field, or with null on the whole record. */
export interface Place {
  field: string | null;
  label: string;
  /** Among those who can open the record. */
  visibility: Visibility;
  /** Who filled the field in. They read its thread at any level. */
  answeredBy?: string;
  readers: string;
}

export interface CommentedField {
  record_id: string;
  field: string;
}

/** What new rules make of a field. It has no label if no version of its form is known. */
export interface CarriedField {
  field: string;
  label: string | undefined;
  visibility: Visibility;
}

/** A kind of record that has threads. */
export interface Topic<Row extends Subject = Subject> {
  resource: Resource<Row>;
  /** That of the staff who answer for these records. They may remove comments. */
  permission: Permission;
  summarize(row: Row): Summary;
  /** The whole record comes first. A record with no place has no threads. */
  places(row: Row, context: Context): Place[] | Promise<Place[]>;
  /** For a topic with fields: what `next` makes of each of these, in order. */
  carry?(context: Context, next: RuleSet, fields: CommentedField[]): Promise<CarriedField[]>;
}

declare module "../../runtime/feature.ts" {
  interface Feature {
    topics?: Topic[];
  }
}

/** How a comment or an appeal names its record. */
export interface About {
  resource: string;
  record_id: string;
}

export interface Found {
  topic: Topic;
  row: Subject;
  summary: Summary;
}

const TOPIC_LABELS: Record<TopicName, string> = {
  applications: "Application",
  scenes: "Scene",
  events: "Event",
  character_changes: "Correction",
};

export const RecordInput = Type.Object({
  resource: choice("Kind of record", TOPIC_LABELS),
  record_id: line("The record", 100),
});

export function topicsOf({ runtime }: Pick<Context, "runtime">): Topic[] {
  return runtime.features.flatMap((feature) => feature.topics ?? []);
}

/** The record, as the viewer finds it through its own resource, or a 404. */
export async function requireRecord(context: Context, about: About): Promise<Found> {
  const topic = topicsOf(context).find(({ resource }) => resource.name === about.resource);
  if (!topic) throw invalid({ resource: "That kind of record has no threads." });
  const row = await topic.resource.require(context, about.record_id);
  return { topic, row, summary: topic.summarize(row) };
}

/** Gives each row its record, with one search for each topic. */
export async function withRecords<Stored extends About>(
  rows: Stored[],
  context: Context,
): Promise<(Stored & { about: Found })[]> {
  const found = new Map<string, Found>();
  for (const topic of topicsOf(context)) {
    const { name } = topic.resource;
    const ids = rows.filter(({ resource }) => resource === name).map((row) => row.record_id);
    for (const row of await topic.resource.find(context, ids)) {
      found.set(`${name} ${row.id}`, { topic, row, summary: topic.summarize(row) });
    }
  }
  return rows.map((row) => {
    const about = found.get(`${row.resource} ${row.record_id}`);
    if (!about) throw notFound("record");
    return { ...row, about };
  });
}

/** The rows of `table` that are about a record of this topic which the viewer can find. */
export function aboutFindable(
  context: Context,
  table: "comments" | "appeals",
  { resource }: Topic,
): Promise<Expression<SqlBool>> {
  const [kind, recordId] = [sql.ref(`${table}.resource`), sql.ref(`${table}.record_id`)];
  // Null for any other topic, whose ids PostgreSQL could not cast.
  const id = sql`case when ${kind} = ${resource.name} then ${recordId} end`;
  const isNumber = tableNamed(resource.table).columns.id?.kind === "serial";
  return resource.selection.includes(context, isNumber ? sql`cast(${id} as bigint)` : id);
}

/** A phrase as a heading. */
export function titleOf({ phrase }: Summary): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
