import {
  type Balances,
  currencyVisibility,
  derivedVisibility,
  findSheetViolations,
  type Game,
  maySee,
  type Sheet,
  sameValue,
  sheetFields,
  type Values,
  visibleValues,
} from "../../../engine/index.ts";
import { VISIBILITIES, type Visibility } from "../../../engine/rules/platform.ts";
import { type Context, canSee, type Viewer } from "../../../runtime/index.ts";
import { type Character, gameOf } from "../character.ts";

/** How one viewer sees one character. */
export interface Sight {
  game: Game;
  clearance: Visibility;
}

const derivedLevels = new WeakMap<Game, Map<string, Visibility>>();

/** The most private level that a viewer may see of this owner's characters. */
export function clearanceOf(viewer: Viewer, ownerId: string | null): Visibility {
  return VISIBILITIES.findLast((level) => canSee(viewer, level, ownerId)) ?? "public";
}

export function sightOf(character: Character, { rules, viewer }: Context): Sight {
  return {
    game: gameOf(rules, character.game),
    clearance: clearanceOf(viewer, character.owner_id),
  };
}

export function visibleSheet({ sheet }: Character, { game, clearance }: Sight): Sheet {
  return visibleValues(sheetFields(game), sheet, clearance);
}

export function visibleBalances({ balances }: Character, { game, clearance }: Sight): Balances {
  const shown = Object.entries(balances).filter(([id]) =>
    maySee(clearance, currencyVisibility(game, id)),
  );
  return Object.fromEntries(shown);
}

export function seesDerived({ game, clearance }: Sight, id: string): boolean {
  const levels =
    derivedLevels.get(game) ??
    new Map(game.derived.map((derived) => [derived.id, derivedVisibility(game, derived.id)]));
  derivedLevels.set(game, levels);
  return maySee(clearance, levels.get(id) ?? "staff_only");
}

export function visibleDerived(derived: Values, sight: Sight): Values {
  return Object.fromEntries(Object.entries(derived).filter(([id]) => seesDerived(sight, id)));
}

/** A rule's message may quote any part of the sheet, so it is for those who see all of it. */
export function seesMessages(character: Character, sight: Sight): boolean {
  const whole = visibleSheet(character, { ...sight, clearance: "staff_only" });
  return sameValue(visibleSheet(character, sight), whole);
}

export const DETAILS_WITHHELD = "The details are shown in the staff view.";

export function visibleProblems(character: Character, sight: Sight): string[] {
  if (!character.flagged) return [];
  if (!seesMessages(character, sight)) return [DETAILS_WITHHELD];
  return findSheetViolations(sight.game, character).map(({ message }) => message);
}
