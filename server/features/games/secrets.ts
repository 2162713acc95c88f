// A game's messages, summaries and terms are formulas, which may quote any part of a sheet. So they
// are worked out a second time without what is staff only, and what comes out differently is withheld.

import { isDeepStrictEqual } from "node:util";
import {
  type CharacterState,
  currencyVisibility,
  type Dice,
  type Game,
  GROUPS,
  givenDice,
  holdsHidden,
  listOffers,
  mapEntries,
  type Offer,
  type OperationKind,
  orRefusal,
  RuleError,
  sheetFields,
  visibleValues,
  withGroups,
} from "../../engine/index.ts";
import type { Line, Viewer } from "../../runtime/index.ts";

export const WITHHELD_REASON = "Something that only staff can see stands in the way.";

/** Added to a change whose wording quotes a secret. The first one withholds that wording. */
export const WITHHELD_LINES: Line[] = [
  { label: "Worked out with", after: "Values that are staff only", visibility: "staff_only" },
  { label: "Details", after: "Shown in the staff view" },
];

type Sighted = Pick<Viewer, "staffView">;

/** The state as its owner knows it. It is the same object if nothing is kept from them. */
export function withoutSecrets<State extends CharacterState>(game: Game, state: State): State {
  const fields = sheetFields(game);
  const isSecret = (id: string): boolean => currencyVisibility(game, id) === "staff_only";
  const hasAny =
    holdsHidden(fields, state.sheet, "owner_and_staff") ||
    Object.entries(state.balances).some(([id, held]) => held !== 0 && isSecret(id));
  if (!hasAny) return state;
  return {
    ...state,
    sheet: withGroups(visibleValues(fields, state.sheet, "owner_and_staff"), state.sheet[GROUPS]),
    balances: mapEntries(state.balances, (held, id) => (isSecret(id) ? 0 : held)),
  };
}

export function knownTo<State extends CharacterState>(
  viewer: Sighted,
  game: Game,
  state: State,
): State {
  return viewer.staffView ? state : withoutSecrets(game, state);
}

/** Keeps the words of those faults that are also found without the secrets. */
export function withholdFaults<Fault extends { message: string }>(
  faults: Fault[],
  known: { message: string }[],
  instead = WITHHELD_REASON,
): Fault[] {
  return faults.map((fault) =>
    known.some(({ message }) => message === fault.message) ? fault : { ...fault, message: instead },
  );
}

interface Work<Result> {
  game: Game;
  state: CharacterState;
  viewer: Sighted;
  dice?: Dice;
  /** Passes each state through `see` before the engine reads it. */
  run(see: <State extends CharacterState>(state: State) => State, dice: Dice): Result;
  /** The part of the result that the character's owner will read. */
  wording?(result: Result): unknown;
}

/** Runs the engine, and throws a refusal that quotes nothing which this viewer may not see. */
export function runHidingSecrets<Result>(work: Work<Result>): {
  result: Result;
  quotesSecrets: boolean;
} {
  const { game, state, viewer, dice = givenDice([]), run, wording } = work;
  const faces: number[] = [];
  function roll(sides: number): number {
    const face = dice.roll(sides);
    faces.push(face);
    return face;
  }
  const result = orRefusal(() => run((whole) => whole, { roll }));
  const known =
    withoutSecrets(game, state) === state
      ? result
      : orRefusal(() => run((whole) => withoutSecrets(game, whole), givenDice(faces)));

  if (result instanceof RuleError) {
    if (viewer.staffView || known === result) throw result;
    const faults = withholdFaults(
      result.violations,
      known instanceof RuleError ? known.violations : [],
    );
    const told = faults.filter(({ message }) => message !== WITHHELD_REASON);
    const rest = { rule: "withheld", field: null, message: WITHHELD_REASON };
    throw new RuleError(told.length < faults.length ? [...told, rest] : told);
  }
  if (known instanceof RuleError) return { result, quotesSecrets: true };
  const isSame = known === result || isDeepStrictEqual(wording?.(known), wording?.(result));
  return { result, quotesSecrets: !isSame };
}

/** What a character is offered, less the targets and the words that would give a secret away. */
export function offersHidingSecrets(
  viewer: Sighted,
  game: Game,
  kind: OperationKind,
  state: CharacterState & { today: number },
): Offer[] {
  const offers = listOffers(game, kind, state);
  const seen = knownTo(viewer, game, state);
  if (seen === state) return offers;
  const known = listOffers(game, kind, seen);
  return offers.flatMap((offer) => {
    const twin = known.find(({ id, target }) => id === offer.id && target === offer.target);
    if (!twin) return [];
    const isTold = offer.blocked === null || offer.blocked === twin.blocked;
    return {
      ...twin,
      cost: isDeepStrictEqual(offer.cost, twin.cost) ? offer.cost : null,
      summary: offer.summary === twin.summary ? offer.summary : null,
      blocked: isTold ? offer.blocked : WITHHELD_REASON,
    };
  });
}
