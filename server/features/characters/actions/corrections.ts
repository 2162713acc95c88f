import Type from "typebox";
import {
  defineAction,
  invalid,
  Reason,
  reference,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import {
  CORRECTION_LIST,
  type CorrectionStep,
  draftCorrections,
  NAMED_CORRECTION,
} from "../change/correct.ts";
import { MAX_AMOUNT } from "../change/judge.ts";
import { FINAL_KINDS } from "../change/kinds.ts";
import { type PostedChange, postChange, postChanges, receiptOf } from "../change/post.ts";
import type { Character } from "../character.ts";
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

/** The short form names one correction, with its input beside it. */
const SHORT_FORM = { correction: Type.Optional(operationId("Correction")), reason: Reason };

const CorrectionInput = withOperationInput({
  ...SHORT_FORM,
  corrections: Type.Optional(Type.Array(Type.Object(NAMED_CORRECTION), CORRECTION_LIST)),
});

const ForOne = Type.Optional(reference("Only for this character", "characters"));

const ManyInput = withOperationInput({
  ...SHORT_FORM,
  corrections: Type.Optional(
    Type.Array(Type.Object({ ...NAMED_CORRECTION, character_id: ForOne }), CORRECTION_LIST),
  ),
});

type Correcting = WriteContext & { input: Type.Static<typeof ManyInput> };

function stepsOf({ input }: Correcting): (CorrectionStep & { character_id?: string })[] {
  const { correction, corrections, reason: _reason, ...rest } = input;
  if (!corrections) {
    if (correction === undefined) throw invalid({ correction: "Name a correction." });
    return [{ id: correction, input: rest }];
  }
  const [stray] = correction === undefined ? Object.keys(rest) : ["correction"];
  if (stray) throw invalid({ [stray]: `With a list of corrections, "${stray}" goes inside it.` });
  return corrections.map((step, index) => ({ ...step, prefix: `corrections.${index}.input` }));
}

/** Leaves out the characters that need no correcting, so that their history stays clean. */
function postCorrections(
  context: Correcting,
  characters: Character[],
  amongMany: boolean,
): Promise<PostedChange[]> {
  const { reason, corrections } = context.input;
  const steps = stepsOf(context);
  const ids = new Set(characters.map(({ id }) => id));
  const lost = steps.findIndex(({ character_id }) => character_id && !ids.has(character_id));
  if (lost >= 0) {
    throw invalid({ [`corrections.${lost}.character_id`]: "That character is not selected." });
  }
  const drafts = characters.flatMap((character) => {
    const own = steps.filter(({ character_id = character.id }) => character_id === character.id);
    for (const { id } of own) {
      const { label, bulk } = findOperation(
        gameOf(context.rules, character.game),
        "corrections",
        id,
      );
      if (amongMany && !bulk && !corrections) {
        throw invalid({
          correction: `"${label}" is not marked bulk, so list it in "corrections".`,
        });
      }
    }
    return draftCorrections(context, character, own, { reason, amongMany }) ?? [];
  });
  if (drafts.length === 0) throw invalid("This correction would change nothing.");
  return postChanges(context, drafts, characters);
}

const correct = defineAction({
  ...CORRECTION,
  name: "correct",
  label: "Correct",
  description: "Makes one or several of the corrections that the game declares, as one change.",
  input: CorrectionInput,
  offeredTo: ({ subject, rules }) => gameOf(rules, subject.game).corrections.length > 0,
  async run(context) {
    const posted = await postCorrections(context, [context.subject], false);
    return posted.map(receiptOf)[0];
  },
});

const correctMany = defineAction({
  ...CORRECTION,
  subject: "many",
  name: "correct_many",
  label: "Correct many",
  description: "Makes corrections for all of these characters or for some, all or nothing.",
  input: ManyInput,
  async run(context) {
    await postCorrections(context, context.subjects, true);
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
    return receiptOf(await postChange(context, { ...draft, kind: "adjustment" }, subject));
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
