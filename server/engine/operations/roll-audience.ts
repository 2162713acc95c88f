import type { ByFigure } from "../checks/redact.ts";
import { strictest } from "../fields/visibility.ts";
import type { Game } from "../format/game.ts";
import { operationProgram } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import type { Sheet, Values } from "../values.ts";
import type { MadeCheck } from "./run.ts";
import { type Occasion, Secrecy } from "./secrecy.ts";

/** Who may read each part of a roll or a follow-up. It is kept, so no later rule shows more of it. */
export interface RollAudience {
  /** Whether other players see the roll at all. */
  open: boolean;
  /** What stands in for a summary that is hidden. */
  label: string;
  summary: Visibility;
  checks: ByFigure<Visibility>[];
}

interface MoveOccasion extends Occasion {
  /** The ids of the checks that it made. */
  checks: string[];
}

export function moveOccasion(
  roll: { move: string; input: Values; checks: MadeCheck[] },
  sheet: Sheet,
): MoveOccasion {
  const { move, input, checks } = roll;
  return { kind: "moves", id: move, sheet, input, checks: checks.map(({ id }) => id) };
}

/** A re-roll has both a follow-up and the move that it makes again. */
export function rollAudience(
  game: Game,
  made: { followUp?: Occasion | undefined; move?: MoveOccasion | undefined },
): RollAudience {
  const { followUp, move } = made;
  const parts = [followUp, move].filter((part) => part !== undefined);
  const labels = parts.map(({ kind, id }) => operationProgram(game, kind, id).source.label);
  return {
    open: game.moves.some(({ id, open }) => open && id === move?.id),
    label: labels.join(" · "),
    summary: strictest(parts.map((part) => new Secrecy(game, part).ofSummary())),
    checks: move?.checks.map((id) => new Secrecy(game, move).ofFigures(id)) ?? [],
  };
}
