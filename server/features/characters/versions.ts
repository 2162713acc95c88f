// A character's `version` counts only the changes that its reader can see.

import { isDeepStrictEqual } from "node:util";
import { balancesShowInFigures, type Game, maySee } from "../../engine/index.ts";
import { VISIBILITIES, type Visibility } from "../../engine/rules/platform.ts";
import { can, type Viewer } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Character } from "./character.ts";
import {
  clearanceOf,
  visibleBalances,
  visibleDerived,
  visibleFigures,
  visibleSheet,
  visibleTrackSizes,
} from "./views/visible.ts";

export type ChangeCounts = Pick<
  Row<"characters">,
  "version" | "private_changes" | "staff_only_changes"
>;

/** Keeps the staff view's numbers apart, so that a stale one never passes for a current one. */
const STAFF_VIEW_FROM = 1_000_000_000;

function versionAt(counts: ChangeCounts, clearance: Visibility): number {
  const { version, private_changes, staff_only_changes } = counts;
  if (clearance === "staff_only") return STAFF_VIEW_FROM + version;
  return version - (clearance === "public" ? private_changes : staff_only_changes);
}

export function versionFor(viewer: Viewer, character: ChangeCounts & { owner_id: string }): number {
  return versionAt(character, clearanceOf(viewer, character.owner_id));
}

/** Staff may read with the staff view on and write with it off, or the other way round. */
export function currentVersions(viewer: Viewer, character: Character): number[] {
  if (!can(viewer, "staff.view")) return [versionFor(viewer, character)];
  return [versionAt(character, "owner_and_staff"), versionAt(character, "staff_only")];
}

const showingBalances = new WeakMap<Game, Visibility[]>();

function showsBalances(game: Game, clearance: Visibility): boolean {
  const levels =
    showingBalances.get(game) ?? VISIBILITIES.filter((level) => balancesShowInFigures(game, level));
  showingBalances.set(game, levels);
  return levels.includes(clearance);
}

/** Whether the record or its figures read differently. The cheapest comparisons come first. */
function looksDifferent(
  game: Game,
  clearance: Visibility,
  before: Character,
  after: Character,
): boolean {
  if (before.status !== after.status || before.owner_id !== after.owner_id) return true;
  const sight = { game, clearance };
  const onlyBalances = before.sheet === after.sheet && !showsBalances(game, clearance);
  const parts = onlyBalances
    ? [visibleBalances]
    : [visibleBalances, visibleSheet, visibleDerived, visibleFigures, visibleTrackSizes];
  return parts.some((part) => !isDeepStrictEqual(part(before, sight), part(after, sight)));
}

/** The counts after one batch of changes. `told` is who can read any of its history or rolls. */
export function countChange(
  game: Game,
  before: Character,
  after: Character,
  told: Visibility,
): ChangeCounts {
  const hiddenFrom = (clearance: Visibility): number =>
    maySee(clearance, told) || looksDifferent(game, clearance, before, after) ? 0 : 1;
  return {
    version: before.version + 1,
    private_changes: before.private_changes + hiddenFrom("public"),
    staff_only_changes: before.staff_only_changes + hiddenFrom("owner_and_staff"),
  };
}
