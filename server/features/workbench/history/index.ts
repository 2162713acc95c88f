import Type from "typebox";
import { type Context, defineAction, defineQuery, Reason } from "../../../runtime/index.ts";
import { publishRules, restorableVersion, ruleVersions } from "../../rules/index.ts";
import type { Announcement, Plan, VersionDiff } from "../api.ts";
import { versionTexts } from "../drafts/files.ts";
import { excerptOf } from "../excerpt.ts";
import { makePlan } from "../plan/plan.ts";
import { describeChanges } from "./changes.ts";
import { diffTexts } from "./text-diff.ts";

const ANNOUNCEMENTS = 10;

const diff = defineQuery({
  path: "/rule_versions/{id}/diff",
  summary: "What this version changes, in words and as text, coming from another",
  permission: "rules.edit",
  input: Type.Object({ from: Type.String({ title: "The earlier version", maxLength: 64 }) }),
  async run({ db, runtime: { rules }, id, input: { from } }): Promise<VersionDiff> {
    return {
      changes: excerptOf(describeChanges(await rules.byHash(db, from), await rules.byHash(db, id))),
      files: diffTexts(await versionTexts(db, from), await versionTexts(db, id)),
    };
  },
});

const plan = defineQuery({
  path: "/rule_versions/{id}/plan",
  summary: "What rolling back to this version would do",
  permission: "rules.edit",
  async run(context): Promise<Plan> {
    const { db, id, request } = context;
    const { ruleSet, failingExamples } = await restorableVersion(db, id);
    return makePlan(context, ruleSet, failingExamples, { signal: request.signal });
  },
});

async function announce(
  { db, runtime }: Context,
  from: string,
  to: string,
): Promise<Announcement["changes"]> {
  const changes = describeChanges(
    await runtime.rules.byHash(db, from),
    await runtime.rules.byHash(db, to),
  );
  return excerptOf(changes.filter(({ unnoticed }) => !unnoticed));
}

const announcements = defineQuery({
  path: "/rules/changes",
  summary: "The latest publications, newest first, each with what it changed",
  permission: "signed_in",
  input: Type.Object({
    before: Type.Optional(
      Type.Integer({ title: "Before this entry", minimum: 1, maximum: 2 ** 31 - 1 }),
    ),
  }),
  async run(context): Promise<Announcement[]> {
    const rows = await context.db
      .selectFrom("rule_publications")
      .select(["id", "hash", "created_at as published_at"])
      .where("id", "<", context.input.before ?? 2 ** 31 - 1)
      .orderBy("id", "desc")
      .limit(ANNOUNCEMENTS + 1)
      .execute();
    const entries: Announcement[] = [];
    for (const [index, row] of rows.slice(0, ANNOUNCEMENTS).entries()) {
      const previous = rows[index + 1];
      entries.push({
        ...row,
        changes: previous ? await announce(context, previous.hash, row.hash) : null,
      });
    }
    return entries;
  },
});

export const historyQueries = [diff, plan, announcements];

export const rollBack = defineAction({
  resource: ruleVersions,
  name: "roll_back",
  label: "Roll back",
  description: "Publishes this version again. The history keeps every version in between.",
  permission: "rules.publish",
  tone: "primary",
  input: Type.Object({
    based_on: Type.String({ title: "The live version", maxLength: 64, "x-widget": "hidden" }),
    reason: Reason,
  }),
  blockedBy: ({ subject }) => (subject.live ? "This version is live." : null),
  async run(context) {
    const { tx, subject, input } = context;
    const version = await restorableVersion(tx, subject.id);
    return publishRules(context, version, { ...input, source: "console" });
  },
});
