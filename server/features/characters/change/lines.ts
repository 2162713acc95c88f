import { diffValues, type Game, sheetFields } from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import type { Line } from "../../../runtime/index.ts";
import type { Currency } from "../../games/index.ts";
import type { CharacterStatus } from "../api.ts";
import type { AppliedChange } from "./draft.ts";

export const STATUS_LABELS: Record<CharacterStatus, string> = {
  active: "Active",
  retired: "Retired",
  dead: "Dead",
};

export function isSecret(line: Line): boolean {
  return line.visibility === "staff_only";
}

/** Who knows of a change with these lines at all. */
export function entryVisibility(lines: Line[]): Visibility {
  return lines.length > 0 && lines.every(isSecret) ? "staff_only" : "owner_and_staff";
}

/** What a change did, in words, each line with who may read it. */
export function linesOf(
  game: Game,
  { draft, before, after, ending }: AppliedChange,
  currencies: Currency[] = game.currencies,
): Line[] {
  const earlier = draft.kind === "creation" ? {} : before.sheet;
  const sheet = diffValues(game, sheetFields(game), earlier, after.sheet);
  const balances = currencies.map(({ id, label, visibility = "owner_and_staff" }) => ({
    label,
    before: before.balances[id] ?? 0,
    after: after.balances[id] ?? 0,
    visibility,
  }));
  const status: Line = {
    label: "Status",
    before: STATUS_LABELS[before.status],
    after: STATUS_LABELS[after.status] + (ending ? `: ${ending}` : ""),
    visibility: "public",
  };
  const lines = [...sheet.map(({ path: _path, ...line }) => line), ...balances, status];
  return [...lines.filter((line) => line.before !== line.after), ...(draft.lines ?? [])];
}
