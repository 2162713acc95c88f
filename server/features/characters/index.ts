import type { Feature } from "../../runtime/index.ts";
import { correctionActions } from "./actions/corrections.ts";
import { playActions } from "./actions/play.ts";
import { sheetActions } from "./actions/sheet.ts";
import { standingActions } from "./actions/standing.ts";
import { carrySheets } from "./carry-over/sheets.ts";
import { erase } from "./erase.ts";
import { ownData } from "./personal-data.ts";
import { flagAfterPublishing, reviewRules } from "./review/publication.ts";
import { followUp } from "./rolls/follow-up.ts";
import { rollResource } from "./rolls/resource.ts";
import { carrySavedRolls, savedRollActions, savedRolls } from "./saved-rolls.ts";
import { characterResource } from "./views/characters.ts";
import { queries } from "./views/queries.ts";
import { characterStream } from "./views/stream.ts";
import { changeResource } from "./views/timeline.ts";
import { waiting } from "./waiting.ts";

export { SheetValues, sheetFromForm } from "./actions/sheet.ts";
export {
  CORRECTION_LIST,
  type CorrectionStep,
  draftCorrections,
  NAMED_CORRECTION,
} from "./change/correct.ts";
export { createCharacter, createCharacters, type NewCharacter } from "./change/create.ts";
export { applyDraft, type ChangeDraft } from "./change/draft.ts";
export { loadChanges, type StoredChange, standingChanges } from "./change/history.ts";
export { MAX_AMOUNT, refuseDraft, refuseOverLimit } from "./change/judge.ts";
export { KIND_LABELS } from "./change/kinds.ts";
export { isSecret } from "./change/lines.ts";
export { draftImposed, postMoves } from "./change/moves.ts";
export { draftOperation, operate } from "./change/operate.ts";
export { type PostedChange, postChange, postChanges } from "./change/post.ts";
export { type BalancesAfter, changeLink, linkingSpending } from "./change/spending.ts";
export {
  type Character,
  characterPages,
  characterTarget,
  isGroup,
  loadCharacter,
  loadCharacters,
  pickCharacter,
  problemsOf,
  whyInactive,
} from "./character.ts";
export type { CharacterHooks } from "./hooks.ts";
export { engagementsOf } from "./hooks.ts";
export { plays, referees, whyEngaged } from "./move-rights.ts";
export { ownRecords } from "./personal-data.ts";
export { didSomething, planReversal } from "./reversal/plan.ts";
export {
  ReversalInput,
  reverseChanges,
  tellReversers,
  whyIrreversible,
} from "./reversal/reverse.ts";
export { type EditedChange, editedChanges, Rewind } from "./reversal/rewind.ts";
export { isUnmade } from "./reversal/unmade.ts";
export {
  characterCheckerOf,
  readUnder,
  type SheetChecker,
  sheetCheckerOf,
} from "./review/sheet.ts";
export { CAUSE_FIELDS, historyScope, type WithCause } from "./views/cause.ts";
export type { CharacterRow } from "./views/characters.ts";
export { type ChangeRow, changeResource } from "./views/timeline.ts";
export {
  clearanceOf,
  DETAILS_WITHHELD,
  seesDerived,
  sightOf,
  visibleBalances,
  visibleSheet,
} from "./views/visible.ts";
export { characterResource };

export const charactersFeature = {
  resources: [characterResource, changeResource, rollResource, savedRolls],
  actions: [
    ...playActions,
    ...sheetActions,
    ...correctionActions,
    ...standingActions,
    ...savedRollActions,
    followUp,
  ],
  queries: [...queries, characterStream],
  erase,
  ownData,
  waiting,
  reviewRules,
  async carryOver(context, next) {
    await carrySheets(context, next);
    await carrySavedRolls(context, next);
  },
  observe: flagAfterPublishing,
} satisfies Feature;
