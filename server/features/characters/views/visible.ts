import { isDeepStrictEqual } from "node:util";
import {
  type Balances,
  currencyVisibility,
  type DerivedFigure,
  derivedVisibility,
  deriveFigures,
  deriveValues,
  type Game,
  maySee,
  type Sheet,
  sheetFields,
  trackSizes,
  type Values,
  visibleValues,
} from "../../../engine/index.ts";
import { VISIBILITIES, type Visibility } from "../../../engine/rules/platform.ts";
import { type Context, canSee, type Viewer } from "../../../runtime/index.ts";
import { gameOf, withoutSecrets } from "../../games/index.ts";
import { type Character, problemsOf } from "../character.ts";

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
  const shown: Balances = {};
  for (const { id } of game.currencies) {
    if (maySee(clearance, currencyVisibility(game, id))) shown[id] = balances[id] ?? 0;
  }
  return shown;
}

export function seesDerived({ game, clearance }: Sight, id: string): boolean {
  const levels =
    derivedLevels.get(game) ??
    new Map(game.derived.map((derived) => [derived.id, derivedVisibility(game, derived.id)]));
  derivedLevels.set(game, levels);
  return maySee(clearance, levels.get(id) ?? "staff_only");
}

/** Unless it says who sees it, a derived value is withheld if a staff-only entry goes into it. */
function withholding<Shown>(
  character: Character,
  sight: Sight,
  derive: (state: Character) => [string, Shown][],
): [string, Shown][] {
  const { game, clearance } = sight;
  const shown = derive(character).filter(([id]) => seesDerived(sight, id));
  const seen = clearance === "staff_only" ? character : withoutSecrets(game, character);
  if (seen === character) return shown;
  const known = new Map(derive(seen));
  const declared = game.derived.filter(({ visibility }) => visibility).map(({ id }) => id);
  return shown.filter(
    ([id, value]) => declared.includes(id) || isDeepStrictEqual(value, known.get(id)),
  );
}

export function visibleDerived(character: Character, sight: Sight): Values {
  return Object.fromEntries(
    withholding(character, sight, (state) => Object.entries(deriveValues(sight.game, state))),
  );
}

export function visibleFigures(character: Character, sight: Sight): DerivedFigure[] {
  const figures = withholding(character, sight, (state) =>
    deriveFigures(sight.game, state).map((figure) => [figure.id, figure]),
  );
  return figures.map(([, figure]) => figure);
}

export function visibleTrackSizes(character: Character, sight: Sight): Record<string, number> {
  const { game, clearance } = sight;
  const sizes = Object.entries(trackSizes(game, character));
  const fields = sheetFields(game);
  return Object.fromEntries(sizes.filter(([id]) => maySee(clearance, fields[id]?.visibility)));
}

/** A rule's message may quote any part of the sheet, so it is for those who see all of it. */
export function seesMessages(character: Character, { game, clearance }: Sight): boolean {
  if (clearance === "public") return false;
  return clearance === "staff_only" || withoutSecrets(game, character) === character;
}

export const DETAILS_WITHHELD = "The details are shown in the staff view.";

export function visibleProblems(character: Character, sight: Sight): string[] {
  if (!character.flagged) return [];
  if (!seesMessages(character, sight)) return [DETAILS_WITHHELD];
  return problemsOf(sight.game, character);
}
