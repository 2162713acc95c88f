import { isDeepStrictEqual } from "node:util";
import { findSheetViolations, type Game, UNKNOWN_ROW, withGroups } from "../../../engine/index.ts";
import { readStored } from "../../../engine/sheet/stored.ts";
import type { Context, Line, RuleFinding } from "../../../runtime/index.ts";
import { Carry } from "../../games/index.ts";
import { type Belonging, groupFacts } from "../belonging.ts";
import { carrySheet } from "../carry-over/sheets.ts";
import { findMerged, type Merged } from "../carry-over/unmerge.ts";
import { type Confidence, findConfidences, findExposures } from "./exposure.ts";
import {
  findLostCurrencies,
  findLostFields,
  findLostFigures,
  RETIRE_IT,
  type SheetState,
} from "./losses.ts";

interface Reviewed extends SheetState {
  id: string;
  name: string;
}

export interface Review {
  findings: RuleFinding[];
  /** The character as the new rules would read it, unless they are vetoed. */
  after?: SheetState;
  /** What a carry-over would change on it. */
  carried?: Line[];
}

export type SheetChecker = (character: Reviewed) => Review;

interface ReviewOptions {
  confidences?: Confidence[];
  merged?: Map<string, Merged[]>;
  /** Fills in what a record that holds only part of a sheet is never asked for. */
  forFigures?: (game: Game, state: SheetState) => SheetState;
}

const STEPS_UNDONE =
  "these rules lack a step of carry_over.yaml, and so undo it. To keep what it did, keep the step.";

function findingOn(
  { id, name }: Reviewed,
  verdict: RuleFinding["verdict"],
  message: string,
): RuleFinding {
  return { verdict, message: `${name}: ${message}`, resource: "characters", record_id: id };
}

/** A sheet as other rules would read it, with their new fields and currencies. */
export function readUnder(
  live: Game,
  next: Game,
  state: SheetState & { belongings?: Belonging[] },
  stored = carrySheet(live, new Carry(live, next), state).stored,
): SheetState {
  const balances = { ...state.balances };
  for (const { id } of next.currencies) balances[id] ??= 0;
  const { sheet, unread } = readStored(next, { sheet: stored, balances });
  return { sheet: withGroups(sheet, groupFacts(next, state.belongings ?? [])), unread, balances };
}

/** Says what would become of each sheet if `next` replaced `live`. Only what is new counts. */
export function sheetCheckerOf(
  live: Game,
  next: Game | undefined,
  { confidences = [], merged, forFigures = (_game, state) => state }: ReviewOptions,
): SheetChecker {
  if (!next) {
    const message = `the ${live.group ? "kind of group" : "game"} ${live.label} is gone, and this sheet belongs to it.`;
    return (character) => ({ findings: [findingOn(character, "veto", message)] });
  }
  const games: [Game, Game] = [live, next];
  const carry = new Carry(live, next);
  const keepsFields = carry.isEmpty && isDeepStrictEqual(live.sheet, next.sheet);

  return (character) => {
    const { stored, lines, faults } = carrySheet(live, carry, character, merged?.get(character.id));
    if (faults.length > 0) {
      return {
        findings: faults.map((it) => findingOn(character, "veto", `${it} Correct it first.`)),
      };
    }
    const after = readUnder(live, next, character, stored);
    const violations = findSheetViolations(next, after);
    const known = violations.length > 0 ? findSheetViolations(live, character) : [];
    const fresh = violations.filter(({ message }) => !known.some((one) => one.message === message));
    const exposures = findExposures(games, confidences, character, after);
    const vetoes = [
      ...fresh.filter(({ rule }) => rule === UNKNOWN_ROW).map((it) => `${it.message} ${RETIRE_IT}`),
      ...(keepsFields ? [] : findLostFields(games, carry, character, after)),
      ...findLostCurrencies(games, character),
      ...exposures.filter(({ isText }) => isText).map(({ message }) => message),
    ];
    // A figure that needs what was lost would only repeat the loss.
    if (vetoes.length === 0) {
      vetoes.push(...findLostFigures(games, forFigures(live, character), forFigures(next, after)));
    }
    if (vetoes.length > 0) {
      if (carry.undone.length > 0) vetoes.push(STEPS_UNDONE);
      return { findings: [...new Set(vetoes)].map((veto) => findingOn(character, "veto", veto)) };
    }

    const flags = [...fresh, ...exposures].map(({ message }) => message).join(" ");
    return { findings: flags ? [findingOn(character, "flag", flags)] : [], after, carried: lines };
  };
}

/** As `sheetCheckerOf`, for characters, whose history says who could read each value when it was written. */
export async function characterCheckerOf(
  context: Context,
  live: Game,
  next: Game | undefined,
): Promise<SheetChecker> {
  if (!next) return sheetCheckerOf(live, next, {});
  const confidences = await findConfidences(context, live, next);
  const merged = await findMerged(context, new Carry(live, next));
  return sheetCheckerOf(live, next, { confidences, merged });
}
