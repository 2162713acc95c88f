import { isDeepStrictEqual } from "node:util";
import {
  type CharacterState,
  createSheet,
  type Fields,
  formSchema,
  inspectCreation,
  inspectOperation,
  lacksRolls,
  normalizeFields,
  type OperationRequest,
  orRefusal,
  type RolledStat,
  RuleError,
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
import {
  type Character,
  discreetly,
  keptSchema,
  knownTo,
  refuseOverLimit,
  todayIn,
  underRules,
  whyInactive,
  withoutSecrets,
} from "../characters/index.ts";
import { refuseExposure } from "./answers.ts";
import type { RuleReview } from "./api.ts";
import { fieldsOf, type Kind, type KindName, makesCharacter, requireKind } from "./kinds.ts";

export const IN_DATA = { prefix: "data" };

const NO_FIGURES = { budgets: [], cost: null, figures: [], checks: [] };

type Moment = Pick<Context, "db" | "rules" | "now" | "viewer">;

export interface Proposal {
  kind: Kind;
  data: Values;
  rolled: RolledStat[];
  authorId: string;
  /** Absent for a character application. */
  character: Character | undefined;
}

function shapeErrors({ kind, data }: Proposal, mode: "form" | "stored"): FieldErrors {
  const schema = keptSchema(kind.game, `application ${kind.source} ${kind.id} ${mode}`, () =>
    formSchema(kind.game, fieldsOf(kind), { mode }),
  );
  return schemaErrors(schema, data, IN_DATA.prefix);
}

function requestOf({ kind, data }: Proposal, state: CharacterState, now: string): OperationRequest {
  const { sheet, balances } = state;
  const input = normalizeFields(fieldsOf(kind), data);
  return { sheet, balances, kind: kind.source, id: kind.id, input, today: todayIn(kind.game, now) };
}

/** The sheet that a character application would make, or a 422 with every rule that it breaks. */
export function openingSheet(proposal: Proposal): CharacterState {
  const { kind, data, rolled } = proposal;
  refuseErrors(shapeErrors(proposal, "stored"));
  if (lacksRolls(kind.game, rolled)) {
    throw invalid(
      "The rules now roll stats that this lacks. Request changes: resubmitting rolls them.",
    );
  }
  const whole = withRolledStats(kind.game, data, rolled);
  const state = underRules(() => createSheet(kind.game, whole, newId), IN_DATA);
  // Last, since the game's own message says more than "not one of the choices".
  refuseErrors(shapeErrors(proposal, "form"));
  return state;
}

/** Refuses what the rules and the sheet of this moment do not allow, and otherwise gives its title. */
export async function judge(moment: Moment, proposal: Proposal): Promise<string> {
  const { kind, character } = proposal;
  if (!character) {
    await refuseOverLimit(moment, { game: kind.game.id, owner_id: proposal.authorId }, 1);
    return String(openingSheet(proposal).sheet.name);
  }
  const inactive = whyInactive(character);
  if (inactive) throw conflict(inactive);
  refuseErrors(shapeErrors(proposal, "stored"));
  const state = requestOf(proposal, character, moment.now);
  const { game } = kind;
  const { result, quotesSecrets } = underRules(
    () =>
      discreetly({
        game,
        state,
        viewer: moment.viewer,
        run: (see) => runOperation(game, see(state), { newId }).summary,
        wording: (summary) => summary,
      }),
    IN_DATA,
  );
  return quotesSecrets ? kind.label : result;
}

/** As `judge`, for its author, who cannot pick an entry of the sheet that is staff only. */
export async function judgeSubmission(moment: Moment, proposal: Proposal): Promise<string> {
  const { kind, data, character } = proposal;
  if (character && whyInactive(character) === null) {
    refuseErrors(shapeErrors(proposal, "stored"));
    const { sheet } = withoutSecrets(kind.game, character);
    underRules(() => readInput(fieldsOf(kind), data, sheet), IN_DATA);
  }
  return judge(moment, proposal);
}

/** As `judge`, before the dice: what they then make of it is for a reviewer to see. */
export async function judgeUnrolled(moment: Moment, proposal: Proposal): Promise<string> {
  const { kind, data, authorId } = proposal;
  await refuseOverLimit(moment, { game: kind.game.id, owner_id: authorId }, 1);
  refuseErrors(shapeErrors(proposal, "stored"));
  underRules(() => refuseBeforeRolling(kind.game, data), IN_DATA);
  refuseErrors(shapeErrors(proposal, "form"));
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
export function proposalOf({ rules }: Moment, application: Submitted): Proposal {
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

function figuresOf(proposal: Proposal, { now, viewer }: Moment): Omit<RuleReview, "refusal"> {
  const { kind, data, rolled, character } = proposal;
  if (Object.keys(shapeErrors(proposal, "stored")).length > 0) return NO_FIGURES;
  if (character) {
    const inspect = (state: CharacterState): Omit<RuleReview, "refusal"> => {
      const request = requestOf(proposal, state, now);
      const { budgets, cost, figures, checks } = inspectOperation(kind.game, request);
      return { budgets, cost, figures, checks };
    };
    const [all, seen] = [inspect(character), knownTo(viewer, kind.game, character)];
    return seen === character || isDeepStrictEqual(all, inspect(seen)) ? all : NO_FIGURES;
  }
  const whole = withRolledStats(kind.game, data, rolled);
  const draft = orRefusal(() => inspectCreation(kind.game, whole));
  return draft instanceof RuleError ? NO_FIGURES : { ...NO_FIGURES, budgets: draft.budgets };
}

/** The checks that an approval would make now, without refusing. */
export async function reviewOf(moment: Moment, application: Submitted): Promise<RuleReview> {
  let figures: Omit<RuleReview, "refusal"> = NO_FIGURES;
  const refusal = await refusalOf(() => {
    const proposal = proposalOf(moment, application);
    figures = figuresOf(proposal, moment);
    return judge(moment, proposal);
  });
  return { ...figures, refusal };
}
