import {
  conflict,
  defineAction,
  forbidden,
  invalid,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { ChangeDraft } from "../change/draft.ts";
import { refuseBadAmounts } from "../change/judge.ts";
import { postMoves } from "../change/moves.ts";
import { draftOperation, operate, withTrialDice } from "../change/operate.ts";
import { type PostedChange, receiptOf } from "../change/post.ts";
import { whyInactive } from "../character.ts";
import { hooksOf } from "../hooks.ts";
import { drawsDice, plays, referees, whyEngaged } from "../move-rights.ts";
import { type CharacterRow, characterResource } from "../views/characters.ts";
import { findOperation, operationId, withOperationInput } from "./operation-input.ts";
import { readTargets, type Targets } from "./targets.ts";

const buy = defineAction({
  resource: characterResource,
  name: "buy",
  label: "Buy",
  description: "Buys the next step of something, at the price that the rules give.",
  permission: "characters.play",
  tone: "primary",
  preview: "first",
  input: withOperationInput({ purchase: operationId("Purchase") }),
  offeredTo: ({ subject, viewer, rules }) =>
    plays(viewer, subject) && gameOf(rules, subject.game).purchases.length > 0,
  blockedBy: ({ subject }) => whyInactive(subject),
  async run(context) {
    const { subject, rules } = context;
    const { purchase: id, ...input } = context.input;
    const { label, review } = findOperation(gameOf(rules, subject.game), "purchases", id);
    if (review) {
      throw invalid({
        purchase: `"${label}" must be earned in the story, so staff review it. Submit it as an application instead.`,
      });
    }
    return receiptOf(await operate(context, subject.id, { kind: "purchases", id, input }));
  },
});

const MoveInput = withOperationInput({ move: operationId("Move") });

function draftMove(
  context: WriteContext & { input: { move: string } },
  character: CharacterRow,
  amongMany: boolean,
): ChangeDraft {
  const { move: id, ...input } = context.input;
  const move = findOperation(gameOf(context.rules, character.game), "moves", id);
  if (amongMany && !move.bulk)
    throw invalid({ move: `"${move.label}" is made by one character at a time.` });
  const givesStaffInput = Object.entries(input).some(([name, value]) => {
    const field = move.input?.[name];
    return field?.staff && value !== field.default;
  });
  const asker = referees(context.viewer, character) ? "staff" : "player";
  if (move.by === "staff" && asker === "player") {
    throw forbidden(`"${move.label}" is for staff, and never for their own character.`);
  }
  if (asker === "staff" && (move.by === "staff" || givesStaffInput))
    context.dealWith(character.owner_id);
  const engaged = whyEngaged(move, character);
  if (engaged) throw conflict(engaged);
  return draftOperation(context, character, { kind: "moves", id, input, asker, amongMany });
}

/** Whatever can refuse the move, for any of these characters, does so before the first die. */
async function makeMoves(
  context: WriteContext & { input: { move: string } },
  characters: CharacterRow[],
  amongMany: boolean,
): Promise<PostedChange[]> {
  for (const character of characters) {
    const game = gameOf(context.rules, character.game);
    if (drawsDice(game, findOperation(game, "moves", context.input.move))) {
      refuseBadAmounts(game, draftMove(withTrialDice(context), character, amongMany));
    }
  }
  return postMoves(
    context,
    characters.map((character) => draftMove(context, character, amongMany)),
  );
}

async function aimMove(
  context: WriteContext & { input: { move: string; target_ids?: unknown } },
  mover: CharacterRow,
  rules: Targets,
): Promise<PostedChange> {
  const { target_ids, ...input } = context.input;
  const targets = await readTargets(context, mover, rules, target_ids);
  for (const hooks of hooksOf(context)) await hooks.aiming?.(context, targets);
  const [posted] = (await makeMoves({ ...context, input }, [mover], false)) as [PostedChange];
  for (const hooks of hooksOf(context)) await hooks.aimed?.(context, posted, input.move, targets);
  return posted;
}

const move = defineAction({
  resource: characterResource,
  name: "move",
  label: "Make a move",
  description: "Makes one of the game's moves. One that draws dice has no preview.",
  permission: "signed_in",
  tone: "primary",
  input: MoveInput,
  offeredTo: ({ subject, viewer, rules }) =>
    (plays(viewer, subject) || referees(viewer, subject)) &&
    gameOf(rules, subject.game).moves.length > 0,
  blockedBy: ({ subject }) => whyInactive(subject),
  async run(context) {
    const { subject, rules } = context;
    const { targets } = findOperation(gameOf(rules, subject.game), "moves", context.input.move);
    const posted = targets
      ? await aimMove(context, subject, targets)
      : (await makeMoves(context, [subject], false))[0];
    return receiptOf(posted as PostedChange);
  },
});

const moveMany = defineAction({
  resource: characterResource,
  subject: "many",
  name: "move_many",
  label: "Make a move for many",
  description: "Makes the same move for each of these characters, all or nothing.",
  permission: "encounters.manage",
  input: MoveInput,
  interested: (subject) => [subject.owner_id],
  blockedBy: ({ subject }) => whyInactive(subject),
  async run(context) {
    await makeMoves(context, context.subjects, true);
  },
});

export const playActions = [buy, move, moveMany];
