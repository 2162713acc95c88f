import { isDeepStrictEqual } from "node:util";
import { shortHash } from "../../compiler/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type ActionResult,
  type Context,
  conflict,
  forbidden,
  Problem,
  type RuleFinding,
  SYSTEM,
  type Target,
  type WriteContext,
} from "../../runtime/index.ts";
import type { Publication } from "./api.ts";
import { type Candidate, liveHash, storeVersion } from "./versions.ts";

const PROBLEMS_IN_MESSAGE = 20;

/** Rules that cannot go live, with every cause. */
export class RulesRefused extends Problem {
  constructor(
    readonly state: "broken" | "refused",
    readonly problems: string[],
    lead = "These rules cannot be published.",
  ) {
    const shown = problems.slice(0, PROBLEMS_IN_MESSAGE);
    if (problems.length > shown.length) shown.push(`And ${problems.length - shown.length} more.`);
    super(422, [lead, ...shown].join("\n"));
  }
}

export interface PublishRequest {
  reason: string;
  /** The version that the publisher takes to be live. */
  based_on?: string | undefined;
  source: Publication["source"];
  draft_id?: string | null;
}

export function rulesTarget(hash: string): Target {
  return { resource: "rule_versions", id: hash, name: "The rules" };
}

/** What every feature has to say about replacing the live rules. It changes nothing. */
async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const findings: RuleFinding[][] = [];
  for (const feature of context.runtime.features) {
    findings.push((await feature.reviewRules?.(context, next)) ?? []);
  }
  return findings.flat();
}

export async function makeLive(
  { tx, viewer, now, record }: WriteContext,
  candidate: Candidate,
  { reason, source, draft_id = null }: PublishRequest,
): Promise<void> {
  const [{ hash }, live] = [candidate.ruleSet, await liveHash(tx)];
  await storeVersion(tx, candidate, now);
  const user_id = viewer.id === SYSTEM.id ? null : viewer.id;
  await tx
    .insertInto("rule_publications")
    .values({ hash, source, user_id, reason, draft_id, created_at: now })
    .execute();
  record(rulesTarget(hash), {
    label: "Live version",
    before: live ? shortHash(live) : null,
    after: shortHash(hash),
  });
}

/** The one way in which changed rules go live. Call it from an action's `run`. */
export async function publishRules(
  context: WriteContext,
  candidate: Candidate,
  request: PublishRequest,
): Promise<ActionResult> {
  const { based_on } = request;
  const { tx, viewer, rules } = context;
  const next = candidate.ruleSet;
  const live = await liveHash(tx);
  if (based_on !== undefined && based_on !== live) {
    throw conflict("Other rules have been published meanwhile. Look at them, and then try again.");
  }
  if (next.hash === live) throw conflict("These rules are already live.");
  if (viewer.role !== "owner" && !isDeepStrictEqual(next.platform.roles, rules.platform.roles)) {
    throw forbidden("These rules change what the roles may do, so only an Owner can publish them.");
  }
  const findings = await reviewRules(context, next);
  const vetoes = findings.filter((finding) => finding.verdict === "veto");
  if (vetoes.length > 0)
    throw new RulesRefused(
      "refused",
      vetoes.map((veto) => veto.message),
    );

  await makeLive(context, candidate, request);
  for (const feature of context.runtime.features) await feature.carryOver?.(context, next);
  context.record(rulesTarget(next.hash), {
    label: "Records flagged for staff",
    before: 0,
    after: findings.length,
  });
  return { id: next.hash, extra: { flagged: findings.length } };
}
