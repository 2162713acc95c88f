import {
  type CharacterState,
  followUpForm,
  mapEntries,
  moveOccasion,
  type OpenFollowUp,
  type RollAudience,
  remakesRoll,
  revertEdits,
  rollAudience,
  runFollowUp,
  Secrecy,
  type Values,
} from "../../../engine/index.ts";
import {
  conflict,
  defineAction,
  forbidden,
  invalid,
  refuseErrors,
  schemaErrors,
  type WriteContext,
} from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import {
  gameOf,
  keptSchema,
  runHidingSecrets,
  underRules,
  WITHHELD_LINES,
} from "../../games/index.ts";
import { notify } from "../../inbox/index.ts";
import { findOperation, operationId, withOperationInput } from "../actions/operation-input.ts";
import type { ChangeDraft } from "../change/draft.ts";
import { refuseBadAmounts } from "../change/judge.ts";
import { isSecret } from "../change/lines.ts";
import { withTrialDice } from "../change/operate.ts";
import { postChange, receiptOf } from "../change/post.ts";
import { whyInactive } from "../character.ts";
import { plays } from "../move-rights.ts";
import { saveAudiences } from "./audience.ts";
import { heldLines } from "./held.ts";
import type { RollRow } from "./load.ts";
import { followUpsOf, mayFollow, situationOf } from "./offers.ts";
import { rollResource } from "./resource.ts";

function requireOpen(context: WriteContext, roll: RollRow, id: string): OpenFollowUp {
  const { character } = roll;
  const { label } = findOperation(gameOf(context.rules, character.game), "follow_ups", id);
  const open = followUpsOf(roll, context).find(({ source }) => source.id === id);
  if (!open) {
    const why = roll.stale ? " Play has moved on since it was made." : "";
    throw conflict(`"${label}" is not open to this roll.${why}`);
  }
  const { by = "owner" } = open.source;
  if (!mayFollow(context.viewer, roll, open)) {
    const whose = by === "staff" ? "staff, and never for their own character" : "its player";
    throw forbidden(`"${label}" is for ${whose}.`);
  }
  if (by === "staff" || (by === "owner" && !plays(context.viewer, character))) {
    context.dealWith(character.owner_id);
  }
  const blocked = open.whyBlocked();
  if (blocked) throw conflict(blocked);
  return open;
}

/** Only a roll that is still the latest is re-rolled, so taking it back gives the earlier state. */
function beforeRoll({ character, change }: RollRow): CharacterState & Pick<ChangeDraft, "edits"> {
  const { sheet, edits } = revertEdits(character.sheet, change.edits);
  const balances = mapEntries(
    character.balances,
    (held, id) => held - (change.entries.find(({ currency }) => currency === id)?.amount ?? 0),
  );
  return { sheet, balances, edits };
}

function draftFollowUp(
  context: WriteContext,
  roll: RollRow,
  followUp: OpenFollowUp,
  given: Values,
): { draft: ChangeDraft; audience: RollAudience } {
  const { character } = roll;
  const game = gameOf(context.rules, character.game);
  const key = `follow_ups ${followUp.source.id} ${followUp.dice?.most}`;
  const schema = keptSchema(game, key, () => followUpForm(game, followUp, {}));
  refuseErrors(schemaErrors(schema, given));
  const reason = typeof given.says === "string" ? given.says.trim() : undefined;
  if (reason === "") throw invalid({ says: "Write something." });

  const situation = situationOf(roll, context);
  const start = remakesRoll(followUp.source) ? beforeRoll(roll) : { ...character, edits: [] };
  const before = { sheet: start.sheet, balances: start.balances };
  const { result, quotesSecrets } = underRules(() =>
    runHidingSecrets({
      game,
      state: character,
      viewer: context.viewer,
      dice: context.dice,
      run: (see, dice) =>
        runFollowUp(
          game,
          { ...see(situation), followUp, given, before: see(before) },
          { newId, dice },
        ),
      wording: ({ summary, held, replayed }) => [
        summary,
        held,
        replayed?.summary,
        replayed?.held,
        replayed?.checks.map((made) => made.result),
      ],
    }),
  );
  const { replayed, summary, edits, cost } = result;
  const { move, input } = situation.roll;
  const remade = replayed && { move, input, checks: replayed.checks, rerollsId: roll.id };
  const own = {
    kind: "follow_ups",
    id: followUp.source.id,
    sheet: character.sheet,
    input: given,
  } as const;
  const replay = remade && moveOccasion(remade, before.sheet);
  const audience = rollAudience(game, { followUp: own, move: replay });
  const isWithheld =
    quotesSecrets || audience.summary === "staff_only" || roll.change.lines.some(isSecret);
  const draft: ChangeDraft = {
    characterId: character.id,
    kind: "move",
    summary: replayed ? `${summary} · ${replayed.summary}` : summary,
    reason,
    edits: [...(start.edits ?? []), ...edits],
    amounts: mapEntries(
      before.balances,
      (held, id) => held - (cost[id] ?? 0) - (character.balances[id] ?? 0),
    ),
    roll: remade,
    inTheOpen: game.moves.some(({ id, open }) => open && id === move),
    lines: [
      ...(replayed && replay ? heldLines(new Secrecy(game, replay), replayed) : []),
      ...heldLines(new Secrecy(game, own), result),
      ...(isWithheld ? WITHHELD_LINES : []),
    ],
  };
  return { draft, audience };
}

export const followUp = defineAction({
  resource: rollResource,
  name: "follow_up",
  label: "Follow up",
  description: "Does one of a roll's `follow_ups`. A re-roll is a new roll, named in `roll_id`.",
  permission: "signed_in",
  tone: "primary",
  input: withOperationInput({ follow_up: operationId("Follow-up") }),
  blockedBy: ({ subject }) => whyInactive(subject.character),
  async run(context) {
    const { subject: roll } = context;
    const { follow_up, ...given } = context.input;
    const open = requireOpen(context, roll, follow_up);
    if (remakesRoll(open.source)) {
      // Whatever can refuse a re-roll does so before its dice.
      const trial = draftFollowUp(withTrialDice(context), roll, open, given);
      refuseBadAmounts(gameOf(context.rules, roll.character.game), trial.draft);
    }
    const { draft, audience } = draftFollowUp(context, roll, open, given);
    const posted = await postChange(context, draft);
    await saveAudiences(context.tx, new Map([[posted.id, audience]]));
    const step = { change_id: posted.id, roll_id: roll.id, follow_up };
    await context.tx.insertInto("roll_follow_ups").values(step).execute();
    await notify(context, {
      to: roll.character.owner_id,
      kind: "character",
      text: `${context.viewer.name}, on ${roll.character.name}'s roll: ${open.source.label}.`,
      link: `/characters/${roll.character_id}/show?tab=moves`,
      replaces: true,
    });
    return receiptOf(posted);
  },
});
