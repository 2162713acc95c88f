import Type from "typebox";
import { conflict, invalid, Pace, Reason, type WriteContext } from "../../../runtime/index.ts";
import type { ChangeDraft } from "../change/draft.ts";
import type { StoredChange } from "../change/history.ts";
import { type PostedChange, postChanges } from "../change/post.ts";
import { linksTo } from "../change/spending.ts";
import { type Character, loadCharacters } from "../character.ts";
import { reversersOf } from "../hooks.ts";
import { summaryFor } from "../views/cause.ts";
import { tellOwners } from "./notices.ts";
import { planReversal, type ReversalPlan } from "./plan.ts";

/** The input of every action that reverses something. */
export const ReversalInput = Type.Object({
  reason: Reason,
  chain: Type.Optional(Type.Boolean({ title: "Also reverse whatever depends on it" })),
});

type Options = Type.Static<typeof ReversalInput>;

export function whyIrreversible(change: StoredChange): string | null {
  if (change.kind === "reversal") return "A reversal cannot itself be reversed.";
  return change.reversed_by_id === null ? null : "This has already been reversed.";
}

function refusalOf(context: WriteContext, { name }: Character, plan: ReversalPlan): string {
  const named = (changes: StoredChange[]): string =>
    changes.map((change) => `"${summaryFor(change, context.viewer)}"`).join(", ");
  const cause = `${name}: ${named(plan.together)} cannot be reversed alone. ${plan.obstacles.join(" ")}`;
  if (!plan.chain)
    return `${cause} No later change can be reversed to clear the way, so use a correction.`;
  return `${cause} First reverse ${named(plan.chain)}, or reverse the whole chain in one step.`;
}

/**
 * Reverses changes, of any number of characters, all or nothing. What is only ever reversed with
 * them goes too, and with `chain` so does what depends on them. Their `Reverser`s are then told.
 */
export async function reverseChanges(
  context: WriteContext,
  changes: StoredChange[],
  { reason, chain = false }: Options,
): Promise<PostedChange[]> {
  const [refusal] = changes.flatMap((change) => whyIrreversible(change) ?? []);
  if (refusal) throw conflict(refusal);

  const characters = await loadCharacters(
    context,
    changes.map((change) => change.character_id),
  );
  const drafts: ChangeDraft[] = [];
  const pace = new Pace();
  for (const character of characters.values()) {
    if (pace.isDue) await pace.pause();
    context.dealWith(character.owner_id);
    const own = changes.filter((change) => change.character_id === character.id);
    const plan = await planReversal(
      context,
      character,
      own.map(({ id }) => id),
    );
    if (plan.obstacles.length > 0 && !(chain && plan.chain)) {
      const refusal = invalid(refusalOf(context, character, plan));
      if (plan.chain) refusal.links = linksTo(context, character, plan.chain);
      throw refusal;
    }
    drafts.push(...plan.drafts.map((draft) => ({ ...draft, reason })));
  }
  const posted = await postChanges(context, drafts);
  await tellOwners(context, posted);
  await tellReversers(context, drafts, { reason, chain });
  return posted;
}

/** Lets each feature bring its own records in step with the reversals among these drafts. */
export async function tellReversers(
  context: WriteContext,
  drafts: ChangeDraft[],
  { reason, chain = false }: Options,
): Promise<void> {
  const reversed = drafts.flatMap((draft) => draft.reverses ?? []);
  for (const kind of new Set(reversed.map((change) => change.kind))) {
    const ofKind = reversed.filter((change) => change.kind === kind);
    for (const reverser of reversersOf(context, kind))
      await reverser.reversed(context, ofKind, reason, chain);
  }
}
