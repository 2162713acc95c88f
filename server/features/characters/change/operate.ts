import {
  formSchema,
  type Game,
  inputFields,
  LOWEST_DICE,
  mapEntries,
  type OperationKind,
  runOperation,
  Secrecy,
  type Values,
} from "../../../engine/index.ts";
import { readInput } from "../../../engine/operations/input.ts";
import { conflict, refuseErrors, schemaErrors, type WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import {
  gameOf,
  keptSchema,
  knownTo,
  runHidingSecrets,
  todayIn,
  underRules,
  WITHHELD_LINES,
} from "../../games/index.ts";
import type { ChangeKind } from "../api.ts";
import { type Character, loadCharacter, whyInactive } from "../character.ts";
import { heldLines } from "../rolls/held.ts";
import type { ChangeDraft } from "./draft.ts";
import { type PostedChange, postChange } from "./post.ts";

/** One of a game's purchases, applications, moves, corrections or outcome columns, to be run. */
export interface OperationCall
  extends Pick<ChangeDraft, "source" | "reason" | "authorId" | "otherId"> {
  kind: OperationKind;
  id: string;
  /** As it was sent: its shape is checked here. */
  input: object;
  /** Only staff may give an input that is marked `staff`. A player unless given. */
  asker?: "player" | "staff";
  /** The kind of change, where it is not the operation's own, as for a purchase that was approved. */
  as?: ChangeKind;
  /** Where the input sits in the request, for errors. */
  prefix?: string;
  /** Names the character in a refusal, for a request that covers many. */
  amongMany?: boolean;
  /** Leaves the gates to `postChanges`, for one of several that are judged together. */
  unjudged?: boolean;
}

/** Only a move draws dice, so anything else can be worked out while reading. */
type Drafting = Pick<WriteContext, "rules" | "viewer" | "now"> &
  Partial<Pick<WriteContext, "dice">>;

const CHANGE_KINDS: Record<OperationKind, ChangeKind> = {
  purchases: "purchase",
  applications: "approval",
  moves: "move",
  follow_ups: "move",
  corrections: "correction",
  outcomes: "payout",
};

export function checkedInput(
  game: Game,
  { kind, id, input, asker = "player", prefix }: OperationCall,
): Values {
  const fields = underRules(() => inputFields(game, kind, id, asker));
  const schema = keptSchema(game, `${kind} ${id} ${asker}`, () =>
    formSchema(game, fields, { mode: "stored" }),
  );
  refuseErrors(schemaErrors(schema, input, prefix));
  return input as Values;
}

/** For working out a draft that is then thrown away, to meet its refusals with no die drawn. */
export function withTrialDice<Given extends WriteContext>(context: Given): Given {
  return { ...context, dice: { ...context.dice, ...LOWEST_DICE } };
}

/** Works an operation out on a freshly loaded character, for `postChanges`. It may draw dice. */
export function draftOperation(
  context: Drafting,
  character: Character,
  call: OperationCall,
): ChangeDraft {
  const { kind, id, source, reason, prefix, unjudged } = call;
  const inactive = kind === "corrections" || kind === "outcomes" ? null : whyInactive(character);
  if (inactive) throw conflict(inactive);

  const game = gameOf(context.rules, character.game);
  const input = checkedInput(game, call);
  const { viewer, dice } = context;
  const phrasing = { prefix, about: call.amongMany ? character.name : undefined };
  // An application's entries were picked by its author, when it was submitted.
  if (call.as !== "approval") {
    const { sheet } = knownTo(viewer, game, character);
    underRules(() => readInput(inputFields(game, kind, id, "staff"), input, sheet), phrasing);
  }
  const { sheet, balances } = character;
  const state = { sheet, balances, kind, id, input, today: todayIn(game, context.now) };
  const { result, quotesSecrets } = underRules(
    () =>
      runHidingSecrets({
        game,
        state,
        viewer,
        dice,
        run: (see, drawn) => runOperation(game, see(state), { newId, dice: drawn, unjudged }),
        wording: ({ summary, checks, held, targetInput }) => [
          summary,
          checks.map((made) => made.result),
          held,
          targetInput,
        ],
      }),
    phrasing,
  );
  const { summary, edits, cost, checks, targetInput } = result;
  const rolled = checks.some(({ result }) => result.dice.length > 0);
  const secrecy = new Secrecy(game, state);
  const isWithheld = quotesSecrets || secrecy.ofSummary() === "staff_only";
  return {
    characterId: character.id,
    kind: call.as ?? CHANGE_KINDS[kind],
    summary,
    reason,
    source,
    authorId: call.authorId,
    otherId: call.otherId,
    targetInput,
    edits,
    amounts: mapEntries(cost, (price) => -price),
    roll: rolled ? { move: id, input, checks } : undefined,
    lines: [...heldLines(secrecy, result), ...(isWithheld ? WITHHELD_LINES : [])],
  };
}

/** Runs one operation on a character as it now stands. */
export async function operate(
  context: WriteContext,
  characterId: string,
  call: OperationCall,
): Promise<PostedChange> {
  return postChange(
    context,
    draftOperation(context, await loadCharacter(context, characterId), call),
  );
}
