import type { Expression, SqlBool } from "kysely";
import { followUpForm } from "../../../engine/index.ts";
import { type Context, defineResource, type Where } from "../../../runtime/index.ts";
import type { FollowUpOffer, Roll } from "../api.ts";
import { gameOf } from "../character.ts";
import { CAUSE_FIELDS, historyScope, isWithheld, summaryFor } from "../views/cause.ts";
import { sightOf, visibleSheet } from "../views/visible.ts";
import { loadRolls, type RollRow } from "./load.ts";
import { followUpsOf, mayFollow } from "./offers.ts";

/** Besides those of one's own characters, the rolls of every move that is made in the open. */
function scope(eb: Where<"rolls">, context: Context): Expression<SqlBool> {
  const inTheOpen = context.rules.games.flatMap(({ id, moves }) => {
    const open = moves.filter((move) => move.open).map((move) => move.id);
    const cast = context.db.selectFrom("characters").select("id").where("game", "=", id);
    return open.length > 0 ? eb("move", "in", open).and("character_id", "in", cast) : [];
  });
  return eb.or([historyScope(eb, context), ...inTheOpen]);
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
    blocked: open.blocked,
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
      summary: ({ change }, { viewer }) => summaryFor(change, viewer),
      checks: ({ checks, change }, { viewer }) =>
        checks.map(({ result }) =>
          isWithheld(change, viewer) ? { ...result, figures: [] } : result,
        ),
      rerolls_id: true,
      rerolled_by_id: true,
      reversed: ({ change }) => change.reversed_by_id !== null,
      steps: ({ steps }, context) =>
        steps.map((step) => ({
          change_id: step.change.id,
          follow_up: step.follow_up,
          summary: summaryFor(step.change, context.viewer),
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
    Dice: ({ checks }) =>
      checks.flatMap(({ dice }) => dice.flatMap(({ faces }) => faces)).join(" "),
    Outcome: ({ checks }) => checks.flatMap(({ outcome_label }) => outcome_label ?? []).join(", "),
  }),
});
