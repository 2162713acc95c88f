export { applicationFields, applicationSchema } from "./applications.ts";
export { exactOdds, type OutcomeOdds } from "./checks/odds.ts";
export { type ShownResult, withhold } from "./checks/redact.ts";
export { runCheck } from "./checks/run.ts";
export type { PointBudget } from "./constraints.ts";
export { type Dice, givenDice } from "./dice.ts";
export { describeValue, noteOn, recordOfList, rowLabel, rowsOf } from "./display/describe.ts";
export { diffValues, type FieldChange } from "./display/diff.ts";
export { type Choice, choicesOf, formSchema } from "./display/form-schema.ts";
export { applyEdit, buildsOn, revertEdits, type SheetEdit } from "./edits.ts";
export { orRefusal, RuleError, type Violation } from "./errors.ts";
export { runExample } from "./examples.ts";
export { holdsText } from "./fields/holds-text.ts";
export { boundsOf, isRequired, labelOf } from "./fields/limits.ts";
export { normalizeFields } from "./fields/normalize.ts";
export { holdsHidden } from "./fields/secrets.ts";
export { UNKNOWN_ROW } from "./fields/violations.ts";
export {
  maySee,
  strictest,
  VISIBILITY_TABLE,
  visibilityOf,
  visibleValues,
} from "./fields/visibility.ts";
export type { FigureResult } from "./figures.ts";
export {
  followUpForm,
  type OpenFollowUp,
  openFollowUps,
  type RollSituation,
} from "./follow-ups/offers.ts";
export { runFollowUp } from "./follow-ups/run.ts";
export type { Field, Fields } from "./format/field.ts";
export type { Declaration, Game, RuleRow } from "./format/game.ts";
export type { RuleProblem } from "./formula/site.ts";
export { findGame, gameIdOf, groupsOf, kindsOfSheet, openRoles } from "./groups.ts";
export { nearest } from "./nearest.ts";
export { foreseeableChecks } from "./operations/foresight.ts";
export { type Inspection, inspectOperation } from "./operations/inspect.ts";
export { inputFields, listOffers, type Offer } from "./operations/offers.ts";
export { moveOccasion, type RollAudience, rollAudience } from "./operations/roll-audience.ts";
export {
  lacksRolls,
  type RolledStat,
  refuseBeforeRolling,
  rollStats,
  withRolledStats,
} from "./operations/rolled-fields.ts";
export {
  type MadeCheck,
  type OperationRequest,
  type OperationResult,
  runOperation,
} from "./operations/run.ts";
export { Secrecy } from "./operations/secrecy.ts";
export { remakesRoll } from "./program/compile-follow-up.ts";
export { currencyVisibility } from "./program/figure-visibility.ts";
export { GROUPS, withGroups } from "./program/group-facts.ts";
export type { OperationKind } from "./program/index.ts";
export { describeFaces, freshFaces, type RolledGroup } from "./rolling/draw.ts";
export { type CheckResult, flatResult, resultValues } from "./rolling/roll.ts";
export { LOWEST_DICE } from "./rolling/roller.ts";
export { CHARACTER_KIND } from "./rules/platform.ts";
export { factsOf } from "./sheet/belonging.ts";
export {
  adoptSheet,
  completeSheet,
  createSheet,
  creationFields,
  inspectCreation,
  sheetFields,
  spendableFields,
  suggestedPayout,
} from "./sheet/create.ts";
export {
  balancesShowInFigures,
  type DerivedFigure,
  derivedReader,
  derivedVisibility,
  deriveFigures,
  deriveValues,
} from "./sheet/derive.ts";
export {
  type CharacterState,
  findEnding,
  findNewViolations,
  findSheetViolations,
  fitTracks,
  trackSizes,
} from "./sheet/standing.ts";
export { handover } from "./trades/handover.ts";
export {
  canTake,
  type Goods,
  hasTrades,
  isCarried,
  type Thing,
  thingsOf,
} from "./trades/things.ts";
export {
  asList,
  type Balances,
  isValues,
  listed,
  mapEntries,
  member,
  type Sheet,
  sameValue,
  type Value,
  type Values,
} from "./values.ts";
