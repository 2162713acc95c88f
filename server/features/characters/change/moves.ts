import { moveOccasion, rollAudience } from "../../../engine/index.ts";
import { Problem, type WriteContext } from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Character } from "../character.ts";
import { type Audiences, saveAudiences } from "../rolls/audience.ts";
import type { ChangeDraft } from "./draft.ts";
import { refuseDraft } from "./judge.ts";
import { draftOperation, type OperationCall, withTrialDice } from "./operate.ts";
import { type PostedChange, postChanges } from "./post.ts";

/** As `postChanges`, and keeps who may read each part of each roll. */
export async function postMoves(
  context: WriteContext,
  drafts: ChangeDraft[],
): Promise<PostedChange[]> {
  const posted = await postChanges(context, drafts);
  const audiences: Audiences = new Map();
  for (const { id, before, draft } of posted) {
    if (!draft.roll) continue;
    const move = moveOccasion(draft.roll, before.sheet);
    audiences.set(id, rollAudience(gameOf(context.rules, before.game), { move }));
  }
  await saveAudiences(context.tx, audiences);
  return posted;
}

/** A staff move that the rules make on a sheet. A refusal is given back, and no die is drawn for it. */
export function draftImposed(
  context: WriteContext,
  character: Character,
  given: Omit<OperationCall, "kind" | "asker">,
): ChangeDraft | Problem {
  const call = { ...given, kind: "moves", asker: "staff" } as const;
  try {
    const trial = draftOperation(withTrialDice(context), character, call);
    refuseDraft(context, character, trial);
    return trial.roll ? draftOperation(context, character, call) : trial;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
