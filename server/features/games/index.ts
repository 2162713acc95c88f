// What features need of a game's rules, live and past, whichever sheet they work on.
export { Carry, carriesBetween } from "./carry.ts";
export { carrierTo, inTodaysIds } from "./carry-history.ts";
export { type Currency, currenciesEver, hasCurrency } from "./currencies.ts";
export { fieldAt, TextRewriter, textEraser } from "./erase-text.ts";
export { erasureOf, type TextErasure, textsOf } from "./former-owner.ts";
export { characterGameOf, gameOf, keptSchema, todayIn } from "./game.ts";
export { type PastGame, pastRules } from "./past-rules.ts";
export {
  knownTo,
  offersHidingSecrets,
  runHidingSecrets,
  WITHHELD_LINES,
  WITHHELD_REASON,
  withholdFaults,
  withoutSecrets,
} from "./secrets.ts";
export { underRules } from "./under-rules.ts";
