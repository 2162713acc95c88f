import Type from "typebox";
import { defineAction, invalid, Reason, type WriteContext } from "../../../runtime/index.ts";
import type { ChangeDraft } from "../change/draft.ts";
import { MAX_AMOUNT } from "../change/judge.ts";
import { FINAL_KINDS } from "../change/kinds.ts";
import { draftOperation } from "../change/operate.ts";
import { postChange, postChanges, receiptOf } from "../change/post.ts";
import { type Character, gameOf } from "../character.ts";
import { didSomething } from "../reversal/plan.ts";
import { ReversalInput, reverseChanges, whyIrreversible } from "../reversal/reverse.ts";
import { type CharacterRow, characterResource } from "../views/characters.ts";
import { changeResource } from "../views/timeline.ts";
import { findOperation, operationId, withOperationInput } from "./operation-input.ts";

/** What every correction of a character has in common. */
export const CORRECTION = {
  resource: characterResource,
  permission: "characters.correct",
  preview: "first",
  interested: (subject: CharacterRow) => [subject.owner_id],
} as const;

const CorrectionInput = withOperationInput({
  correction: operationId("Correction"),
  reason: Reason,
});

function draftCorrection(
  context: WriteContext & { input: Type.Static<typeof CorrectionInput> },
  character: Character,
  amongMany: boolean,
): ChangeDraft {
  const { correction: id, reason, ...input } = context.input;
  const { label, bulk } = findOperation(gameOf(context.rules, character.game), "corrections", id);
  if (amongMany && !bulk)
    throw invalid({ correction: `"${label}" works on one character at a time.` });
  const call = { kind: "corrections", id, input, reason, asker: "staff", amongMany } as const;
  return draftOperation(context, character, call);
}

/** Leaves out the characters that need no correcting, so that their history stays clean. */
function effective(drafts: ChangeDraft[]): ChangeDraft[] {
  const kept = drafts.filter(
    ({ edits = [], amounts = {} }) => edits.length > 0 || Object.keys(amounts).length > 0,
  );
  if (kept.length === 0) throw invalid("This correction would change nothing.");
  return kept;
}

const correct = defineAction({
  ...CORRECTION,
  name: "correct",
  label: "Correct",
  description: "Makes one of the corrections that the game declares.",
  input: CorrectionInput,
  offeredTo: ({ subject, rules }) => gameOf(rules, subject.game).corrections.length > 0,
  async run(context) {
    const posted = await postChanges(
      context,
      effective([draftCorrection(context, context.subject, false)]),
    );
    return posted.map(receiptOf)[0];
  },
});

const correctMany = defineAction({
  ...CORRECTION,
  subject: "many",
  name: "correct_many",
  label: "Correct many",
  description: "Makes the same correction for each of these characters, all or nothing.",
  input: CorrectionInput,
  async run(context) {
    const drafts = context.subjects.map((subject) => draftCorrection(context, subject, true));
    await postChanges(context, effective(drafts));
  },
});

const adjust = defineAction({
  ...CORRECTION,
  name: "adjust",
  label: "Adjust a currency",
  description: "Adds to a balance or takes from it, as a ledger entry of its own.",
  input: Type.Object({
    currency: operationId("Currency"),
    amount: Type.Integer({
      title: "Amount",
      description: "Below 0 takes away.",
      minimum: -MAX_AMOUNT,
      maximum: MAX_AMOUNT,
    }),
    reason: Reason,
  }),
  offeredTo: ({ subject, rules }) => gameOf(rules, subject.game).currencies.length > 0,
  async run(context) {
    const { subject, rules } = context;
    const { currency: id, amount, reason } = context.input;
    const { currencies } = gameOf(rules, subject.game);
    const currency = currencies.find((candidate) => candidate.id === id);
    if (!currency) {
      const known = currencies.map((candidate) => candidate.id).join(", ");
      throw invalid({ currency: `There is no currency "${id}". This game has: ${known}.` });
    }
    if (amount === 0) throw invalid({ amount: "An amount of 0 would change nothing." });
    const summary = `${currency.label} adjusted`;
    const draft = { characterId: subject.id, summary, reason, amounts: { [id]: amount } };
    return receiptOf(await postChange(context, { ...draft, kind: "adjustment" }));
  },
});

const reverse = defineAction({
  resource: changeResource,
  name: "reverse",
  label: "Reverse",
  description: "Takes the change back with a new, linked entry. The original stays in the history.",
  permission: "characters.correct",
  preview: "first",
  tone: "danger",
  input: ReversalInput,
  interested: ({ character }) => [character.owner_id],
  blockedBy({ subject: { change } }) {
    const isFinal = FINAL_KINDS.includes(change.kind) || !didSomething(change);
    return (
      whyIrreversible(change) ??
      (isFinal ? "There is nothing here that a reversal takes back." : null)
    );
  },
  async run(context) {
    await reverseChanges(context, [context.subject.change], context.input);
  },
});

export const correctionActions = [correct, correctMany, adjust, reverse];
