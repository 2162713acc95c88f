import {
  type OpenFollowUp,
  openFollowUps,
  type RollSituation,
  remakesRoll,
} from "../../../engine/index.ts";
import { type Context, can, type Viewer } from "../../../runtime/index.ts";
import { gameOf, todayIn, WITHHELD_REASON, withoutSecrets } from "../../games/index.ts";
import { plays, referees } from "../move-rights.ts";
import { clearanceOf } from "../views/visible.ts";
import type { RollRow } from "./load.ts";

const MAX_REPEATS = 50;

type Moment = Pick<Context, "rules" | "now" | "viewer">;

export function situationOf(roll: RollRow, { rules, now, viewer }: Moment): RollSituation {
  const { sheet, balances, game, owner_id } = roll.character;
  // Its owner and staff are told all but what is staff only, which their callers see to.
  const isOnlooker = clearanceOf(viewer, owner_id) === "public";
  return {
    sheet,
    balances,
    today: todayIn(gameOf(rules, game), now),
    reader: isOnlooker ? { clearance: "public" } : undefined,
    roll: {
      move: roll.move,
      input: JSON.parse(roll.input),
      results: roll.checks.map(({ result }) => result),
      is_reroll: roll.rerolls_id !== null,
      stale: roll.stale,
      taken: roll.steps.map(({ follow_up }) => follow_up),
    },
  };
}

export function mayFollow(viewer: Viewer, { character }: RollRow, open: OpenFollowUp): boolean {
  const { by = "owner" } = open.source;
  if (by === "anyone") return can(viewer, "characters.play") || referees(viewer, character);
  return referees(viewer, character) || (by === "owner" && plays(viewer, character));
}

function whyHeld(roll: RollRow, { source }: OpenFollowUp): string | undefined {
  if (source.repeats && roll.steps.length >= MAX_REPEATS) {
    return `A roll takes at most ${MAX_REPEATS} of these.`;
  }
  // An encounter plays on a copy of the sheet.
  return remakesRoll(source) || source.effects ? roll.engagement : undefined;
}

/** What can still be done about a roll, by anyone. */
export function followUpsOf(roll: RollRow, moment: Moment): OpenFollowUp[] {
  if (roll.character.status !== "active" || roll.change.reversed_by_id !== null) return [];
  const game = gameOf(moment.rules, roll.character.game);
  const situation = situationOf(roll, moment);
  const all = openFollowUps(game, situation);
  const seen = withoutSecrets(game, situation);
  const known = seen === situation ? all : openFollowUps(game, seen);
  return all.map((open) => {
    const reason = open.whyBlocked();
    const isTold = known.some(({ whyBlocked }) => whyBlocked() === reason);
    const blocked = whyHeld(roll, open) ?? (reason && (isTold ? reason : WITHHELD_REASON));
    return { ...open, whyBlocked: () => blocked };
  });
}
