// How long reviews take. Each revision of an application is a review of its own.

import { median, round } from "es-toolkit";
import { APPLICATION_STATUSES, applications } from "../applications/index.ts";
import { SCENE_STATUSES, scenes } from "../scenes/index.ts";
import type { Bar, Chart, ReportRow } from "./api.ts";
import {
  column,
  paced,
  type Report,
  type ReportRequest,
  type Rows,
  withRecords,
} from "./report.ts";
import { type Week, weeksBehind } from "./weeks.ts";
import { counted } from "./words.ts";

const HOUR_MS = 3_600_000;

interface Review {
  /** Of the application or the scene. */
  id: string;
  submitted: string;
  decided: string;
}

function hoursOf({ submitted, decided }: Review): number {
  return (Date.parse(decided) - Date.parse(submitted)) / HOUR_MS;
}

function medianHours(reviews: Review[]): number {
  return round(median(reviews.map(hoursOf)), 1);
}

function periodOf(weeks: Week[]): { start: string; end: string } {
  const times = weeks.flatMap(({ start, end }) => [start, end]).sort();
  return { start: times[0] ?? "", end: times.at(-1) ?? "" };
}

function applicationReviews(
  { db, game }: ReportRequest,
  weeks: Week[],
): Promise<(Review & { revision: number })[]> {
  const { start, end } = periodOf(weeks);
  return db
    .selectFrom("application_decisions as decision")
    .innerJoin("applications", "applications.id", "decision.application_id")
    .innerJoin("application_revisions as revision", (join) =>
      join
        .onRef("revision.application_id", "=", "decision.application_id")
        .onRef("revision.number", "=", "decision.revision"),
    )
    .select(["applications.id", "decision.revision"])
    .select(["revision.created_at as submitted", "decision.created_at as decided"])
    .where("applications.game", "=", game.id)
    .where("decision.status", "in", ["approved", "denied", "changes_requested"])
    .where("decision.created_at", ">=", start)
    .where("decision.created_at", "<", end)
    .orderBy("decision.id", "desc")
    .execute();
}

function sceneReviews({ db, game }: ReportRequest, weeks: Week[]): Promise<Review[]> {
  const { start, end } = periodOf(weeks);
  return db
    .selectFrom("scenes")
    .select((eb) => ["id", "created_at as submitted", eb.ref("closed_at").$notNull().as("decided")])
    .where("game", "=", game.id)
    .where("status", "in", ["approved", "rejected"])
    .where("closed_at", ">=", start)
    .where("closed_at", "<", end)
    .orderBy("closed_at", "desc")
    .orderBy("id", "desc")
    .execute();
}

async function chart(question: ReportRequest): Promise<Chart> {
  const { game, weeks } = question;
  const kinds = [
    {
      id: "applications",
      label: "Applications",
      reviews: await applicationReviews(question, weeks),
    },
    { id: "scenes", label: "Scenes", reviews: await sceneReviews(question, weeks) },
  ].filter(({ id, reviews }) => id !== "scenes" || game.scenes || reviews.length > 0);

  const bars: Bar[] = [];
  for await (const week of paced(weeks)) {
    const values: Bar["values"] = {};
    for (const { id, reviews } of kinds) {
      const own = reviews.filter(({ decided }) => decided >= week.start && decided < week.end);
      values[`${id}.decided`] = own.length;
      if (own.length > 0) values[`${id}.hours`] = medianHours(own);
    }
    bars.push({ id: week.id, label: week.label, values });
  }
  const sentences = kinds.map(({ label, reviews }) => {
    if (reviews.length === 0) return `${label}: no decisions.`;
    return `${label}: ${counted(reviews.length, "decision")}, after a median of ${counted(medianHours(reviews), "hour")}.`;
  });
  return {
    title: "Hours from submission to decision",
    summary: sentences.join(" "),
    heading: "Week of",
    layout: "side_by_side",
    series: kinds.map(({ id, label }) => ({ id: `${id}.hours`, label: `${label}: median hours` })),
    figures: kinds.map(({ id, label }) => ({ id: `${id}.decided`, label: `${label} decided` })),
    bars,
  };
}

async function* decisionsIn(question: ReportRequest, weeks: Week[]): AsyncIterable<ReportRow> {
  const timing = (review: Review): ReportRow["cells"] => [
    round(hoursOf(review), 1),
    review.decided,
  ];
  const decided = await applicationReviews(question, weeks);
  for await (const [review, application] of withRecords(question, applications, decided)) {
    const { id, title, kind_label, decisions } = application;
    const decision = decisions.find(({ revision }) => revision === review.revision);
    if (!decision) continue;
    const verdict = [APPLICATION_STATUSES[decision.status], decision.actor_name];
    const cells = [title, kind_label, ...verdict, ...timing(review)];
    yield { id: `${id} ${review.revision}`, link: `/applications/${id}/show`, cells };
  }
  const closed = await sceneReviews(question, weeks);
  for await (const [review, scene] of withRecords(question, scenes, closed)) {
    const verdict = [SCENE_STATUSES[scene.status], scene.reviewer_name];
    const cells = [scene.title, "Scene", ...verdict, ...timing(review)];
    yield { id: scene.id, link: `/scenes/${scene.id}/show`, cells };
  }
}

async function rows(question: ReportRequest, bar: string | undefined): Promise<Rows> {
  const columns = [
    column("Reviewed"),
    column("Kind"),
    column("Decision"),
    column("By"),
    column("Hours", "number"),
    column("Decided", "time"),
  ];
  return { columns, rows: decisionsIn(question, weeksBehind(question.weeks, bar)) };
}

export const reviews: Report = { chart, rows };
