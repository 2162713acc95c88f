import type { Expression, SqlBool } from "kysely";
import {
  describeFaces,
  followUpForm,
  kindsOfSheet,
  type ShownResult,
  withhold,
} from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import { type Context, canSee, defineResource, type Where } from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { FollowUpOffer, Roll } from "../api.ts";
import { CAUSE_FIELDS, historyScope, isWithheld, summaryFor } from "../views/cause.ts";
import { sightOf, visibleSheet } from "../views/visible.ts";
import { HELD_LABEL } from "./held.ts";
import { loadRolls, type RollRow } from "./load.ts";
import { followUpsOf, mayFollow } from "./offers.ts";

/** Besides those of one's own characters, the rolls of a move that was open then, and still is. */
function scope(eb: Where<"rolls">, context: Context): Expression<SqlBool> {
  const { db, rules } = context;
  const stillOpen = kindsOfSheet(rules).flatMap(({ id, moves }) => {
    const open = moves.filter((move) => move.open).map((move) => move.id);
    const cast = db.selectFrom("characters").select("id").where("game", "=", id);
    return open.length > 0 ? eb("move", "in", open).and("character_id", "in", cast) : [];
  });
  const wasOpen = eb
    .selectFrom("roll_audiences")
    .select("open")
    .whereRef("roll_audiences.change_id", "=", "rolls.change_id");
  return eb.or([historyScope(eb, context), eb.or(stillOpen).and(wasOpen, "=", 1)]);
}

function sees({ character }: RollRow, { viewer }: Context, visibility: Visibility): boolean {
  return canSee(viewer, visibility, character.owner_id);
}

/** Of the roll itself, or of one of its steps. */
function summaryOf(
  { change, audience }: Pick<RollRow, "change" | "audience">,
  roll: RollRow,
  context: Context,
): string {
  return sees(roll, context, audience.summary)
    ? summaryFor(change, context.viewer)
    : audience.label;
}

function checksOf(roll: RollRow, context: Context): ShownResult[] {
  const isHidden = (visibility: Visibility): boolean => !sees(roll, context, visibility);
  return roll.checks.map(({ result }, index) =>
    isWithheld(roll.change, context.viewer)
      ? { ...result, figures: [] }
      : withhold(roll.audience.checks[index] ?? {}, result, isHidden),
  );
}

function heldOf(roll: RollRow, context: Context): string[] {
  return roll.change.lines
    .filter(({ label }) => label === HELD_LABEL)
    .filter(({ visibility = "owner_and_staff" }) => sees(roll, context, visibility))
    .map(({ after }) => String(after));
}

function offersOn(roll: RollRow, context: Context): FollowUpOffer[] {
  const game = gameOf(context.rules, roll.character.game);
  const own = followUpsOf(roll, context).filter((open) => mayFollow(context.viewer, roll, open));
  return own.map((open) => ({
    id: open.source.id,
    label: open.source.label,
    description: open.source.description ?? "",
    form: followUpForm(game, open, {
      sheet: visibleSheet(roll.character, sightOf(roll.character, context)),
    }),
    blocked: open.whyBlocked(),
  }));
}

export const rollResource = defineResource<"rolls", Roll, RollRow>({
  name: "rolls",
  noun: "roll",
  table: "rolls",
  permission: "signed_in",
  scope,
  load: loadRolls,
  fields: {
    public: {
      character_id: true,
      change_id: true,
      move: true,
      summary: (roll, context) => summaryOf(roll, roll, context),
      checks: checksOf,
      held: heldOf,
      rerolls_id: true,
      rerolled_by_id: true,
      reversed: ({ change }) => change.reversed_by_id !== null,
      steps: (roll, context) =>
        roll.steps.map((step) => ({
          change_id: step.change.id,
          follow_up: step.follow_up,
          summary: summaryOf(step, roll, context),
          says: CAUSE_FIELDS.reason(step, context),
          actor_name: step.actor_name,
        })),
      follow_ups: offersOn,
      created_at: true,
      rules_hash: true,
    },
  },
  filters: { character_id: "character_id", change_id: "change_id", move: "move" },
  sorts: { created_at: "change_id" },
  defaultSort: ["created_at", "DESC"],
  csv: () => ({
    When: ({ created_at }) => created_at,
    "Character id": ({ character_id }) => character_id,
    Checks: ({ checks }) => checks.map(({ label }) => label).join(", "),
    Dice: ({ checks }) => checks.flatMap(({ dice }) => dice.flatMap(describeFaces)).join(" "),
    Outcome: ({ checks }) => checks.flatMap(({ outcome_label }) => outcome_label ?? []).join(", "),
  }),
});
