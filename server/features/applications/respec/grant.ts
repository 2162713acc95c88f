import type { WriteContext } from "../../../runtime/index.ts";
import {
  type ChangeDraft,
  type Character,
  postChanges,
  tellReversers,
} from "../../characters/index.ts";
import type { RespecData } from "../api.ts";
import { judgeRespec, planRespec } from "./plan.ts";

/**
 * Reverses what is given back and buys the rest, each as a change of its own, so that a later respec
 * can give any of it back. The last change is the approval, which `undo_approval` reverses.
 */
export async function grantRespec(
  context: WriteContext,
  character: Character,
  data: RespecData,
  cause: Pick<ChangeDraft, "source" | "reason" | "authorId">,
): Promise<void> {
  const plan = await planRespec(context, character, data);
  const summary = judgeRespec(plan);
  // A reversal keeps the source of what it reverses, which is how history pairs the two.
  const drafts = plan.drafts.map((draft) => (draft.reverses ? draft : { ...draft, ...cause }));
  const approval: ChangeDraft = { ...cause, characterId: character.id, kind: "approval", summary };
  await postChanges(context, [...drafts, approval]);
  await tellReversers(context, drafts, { reason: "Given back in a respec." });
}
