import {
  type CharacterState,
  createSheet,
  type Fields,
  formSchema,
  lacksRolls,
  normalizeFields,
  type OperationRequest,
  type RolledStat,
  refuseBeforeRolling,
  runOperation,
  sheetFields,
  type Values,
  withRolledStats,
} from "../../engine/index.ts";
import { readInput } from "../../engine/operations/input.ts";
import {
  type Context,
  conflict,
  type FieldErrors,
  invalid,
  Problem,
  refuseErrors,
  schemaErrors,
} from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { type Character, refuseOverLimit, whyInactive } from "../characters/index.ts";
import {
  keptSchema,
  runHidingSecrets,
  todayIn,
  underRules,
  withoutSecrets,
} from "../games/index.ts";
import { refuseUnfit, stillActsFor } from "../groups/index.ts";
import { refuseExposure } from "./answers.ts";
import type { RespecData } from "./api.ts";
import {
  type ApplicationKind,
  fieldsOf,
  fileOf,
  type KindName,
  makesCharacter,
  requireKind,
} from "./kinds.ts";
import { RESPEC } from "./respec/form.ts";
import { judgeRespec, planRespec } from "./respec/plan.ts";

export const IN_DATA = { prefix: "data" };

export interface Submission {
  kind: ApplicationKind;
  data: Values;
  rolled: RolledStat[];
  authorId: string;
  /** Absent for a new character. For a new group, it is the founder. */
  character: Character | undefined;
}

export function shapeErrors(
  { kind, data }: Pick<Submission, "kind" | "data">,
  mode: "form" | "stored",
): FieldErrors {
  const schema = keptSchema(kind.game, `application ${kind.source} ${kind.id} ${mode}`, () =>
    formSchema(kind.game, fieldsOf(kind), { mode }),
  );
  return schemaErrors(schema, data, IN_DATA.prefix);
}

export function requestOf(
  { kind, data }: Submission,
  state: CharacterState,
  now: string,
): OperationRequest {
  const { sheet, balances } = state;
  const input = normalizeFields(fieldsOf(kind), data);
  return {
    sheet,
    balances,
    kind: fileOf(kind),
    id: kind.id,
    input,
    today: todayIn(kind.game, now),
  };
}

/** The sheet that a character application would make, or a 422 with every rule that it breaks. */
export function openingSheet(submission: Submission): CharacterState {
  const { kind, data, rolled } = submission;
  refuseErrors(shapeErrors(submission, "stored"));
  if (lacksRolls(kind.game, rolled)) {
    throw invalid(
      "The rules now roll stats that this lacks. Request changes: resubmitting rolls them.",
    );
  }
  const whole = withRolledStats(kind.game, data, rolled);
  const state = underRules(() => createSheet(kind.game, whole, newId), IN_DATA);
  // Last, since the game's own message says more than "not one of the choices".
  refuseErrors(shapeErrors(submission, "form"));
  return state;
}

/** Refuses what the rules and the sheet of this moment do not allow, and otherwise gives its title. */
export async function judge(context: Context, submission: Submission): Promise<string> {
  const { kind, character } = submission;
  if (!character || makesCharacter(kind)) {
    if (character) await refuseUnfit(context, kind.game, character);
    await refuseOverLimit(context, { game: kind.game.id, owner_id: submission.authorId }, 1);
    return String(openingSheet(submission).sheet.name);
  }
  const inactive = whyInactive(character);
  if (inactive) throw conflict(inactive);
  if (!(await stillActsFor(context, submission.authorId, character, "spends"))) {
    throw conflict(`Its author can no longer apply for ${character.name}.`);
  }
  refuseErrors(shapeErrors(submission, "stored"));
  if (kind.source === RESPEC) {
    return judgeRespec(await planRespec(context, character, submission.data as RespecData));
  }
  const state = requestOf(submission, character, context.now);
  const { game } = kind;
  const { result, quotesSecrets } = underRules(
    () =>
      runHidingSecrets({
        game,
        state,
        viewer: context.viewer,
        run: (see) => runOperation(game, see(state), { newId }).summary,
        wording: (summary) => summary,
      }),
    IN_DATA,
  );
  return quotesSecrets ? kind.label : result;
}

/** As `judge`, for its author, who cannot pick an entry of the sheet that is staff only. */
export async function judgeAsAuthor(context: Context, submission: Submission): Promise<string> {
  const { kind, data, character } = submission;
  if (character && !makesCharacter(kind) && whyInactive(character) === null) {
    refuseErrors(shapeErrors(submission, "stored"));
    const { sheet } = withoutSecrets(kind.game, character);
    underRules(() => readInput(fieldsOf(kind), data, sheet), IN_DATA);
  }
  return judge(context, submission);
}

/** As `judge`, before the dice: what they then make of it is for a reviewer to see. */
export async function judgeUnrolled(context: Context, submission: Submission): Promise<string> {
  const { kind, data, authorId } = submission;
  await refuseOverLimit(context, { game: kind.game.id, owner_id: authorId }, 1);
  refuseErrors(shapeErrors(submission, "stored"));
  underRules(() => refuseBeforeRolling(kind.game, data), IN_DATA);
  refuseErrors(shapeErrors(submission, "form"));
  return String(normalizeFields(fieldsOf(kind), data).name);
}

export interface Submitted extends KindName {
  author_id: string;
  data: Values;
  rolled: RolledStat[];
  /** The form as it was when `data` was written. */
  filledIn: Fields;
  character: Character | undefined;
}

/** A stored application under these rules. An answer to a question since dropped is left out. */
export function submissionOf({ rules }: Context, application: Submitted): Submission {
  const kind = requireKind(rules, application);
  const fields = fieldsOf(kind);
  if (makesCharacter(kind))
    refuseExposure(application.data, application.filledIn, sheetFields(kind.game));
  const asked = Object.entries(application.data).filter(([name]) => Object.hasOwn(fields, name));
  const { author_id: authorId, character, rolled } = application;
  return { kind, data: Object.fromEntries(asked), rolled, authorId, character };
}

/** The message of the refusal that some work ends in, or null. */
export async function refusalOf(work: () => Promise<unknown>): Promise<string | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}
