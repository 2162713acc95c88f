import { isDeepStrictEqual } from "node:util";
import type { Diagnostic } from "../../../compiler/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { type Context, can } from "../../../runtime/index.ts";
import type { Finding, Plan } from "../api.ts";
import { excerptOf, SHOWN } from "../excerpt.ts";
import { describeChanges } from "../history/changes.ts";
import { otherFindings, presentFinding } from "./findings.ts";
import { type PlanOptions, sheetImpact } from "./sheets.ts";

async function impactOf(
  context: Context,
  next: RuleSet,
  options: PlanOptions,
): Promise<Pick<Plan, "impact" | "refused">> {
  // A gate that tests a private field would tell of it by whom it flags, or even by how many.
  if (!can(context.viewer, "staff.view")) return { impact: null, refused: false };
  const { read, vetoed, flagged, moved, carried, cleared } = await sheetImpact(
    context,
    next,
    options,
  );
  const others = await otherFindings(context, next);
  const items: Finding[] = [];
  for (const finding of others.slice(0, options.shown))
    items.push(await presentFinding(context, finding));
  return {
    refused: vetoed.total > 0 || others.some(({ verdict }) => verdict === "veto"),
    impact: {
      sheets_read: read,
      broken_sheets: {
        items: [...vetoed.items, ...flagged.items].slice(0, options.shown),
        total: vetoed.total + flagged.total,
      },
      moved_sheets: moved,
      carried_sheets: carried,
      cleared_sheets: cleared,
      other_findings: { items, total: others.length },
    },
  };
}

/** What would follow if `next` replaced the live rules, as this viewer may know it. Changes nothing. */
export async function makePlan(
  context: Context,
  next: RuleSet,
  failingExamples: Diagnostic[],
  { signal, shown = SHOWN }: Partial<PlanOptions> = {},
): Promise<Plan> {
  const { rules } = context;
  return {
    live_hash: rules.hash,
    hash: next.hash,
    changes: excerptOf(describeChanges(rules, next), shown),
    needs_owner: !isDeepStrictEqual(rules.platform.roles, next.platform.roles),
    ...(await impactOf(context, next, { signal, shown })),
    failing_examples: failingExamples,
  };
}
