import { isDeepStrictEqual } from "node:util";
import {
  type CharacterState,
  type Game,
  inspectCreation,
  inspectOperation,
  labelOf,
  type OperationRequest,
  orRefusal,
  RuleError,
  runOperation,
  spendableFields,
  withRolledStats,
} from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { type Character, clearanceOf } from "../characters/index.ts";
import { knownTo } from "../games/index.ts";
import type { RespecData, RuleReview } from "./api.ts";
import {
  judge,
  refusalOf,
  requestOf,
  type Submission,
  type Submitted,
  shapeErrors,
  submissionOf,
} from "./judge.ts";
import { makesCharacter } from "./kinds.ts";
import { RESPEC } from "./respec/form.ts";
import { planRespec, statementOf } from "./respec/plan.ts";

type Figures = Omit<RuleReview, "refusal">;

const NO_FIGURES = { budgets: [], cost: null, figures: [], checks: [], counts_on: [] };

function spentBy(game: Game, request: OperationRequest): RuleReview["counts_on"] {
  const result = orRefusal(() => runOperation(game, request, { newId }));
  if (result instanceof RuleError) return [];
  const points = spendableFields(game).map((field) => ({
    label: labelOf(field, field.id),
    amount: Number(request.sheet[field.id] ?? 0) - Number(result.sheet[field.id] ?? 0),
  }));
  const prices = game.currencies.map(({ id, label }) => ({ label, amount: result.cost[id] ?? 0 }));
  return [...points, ...prices].filter(({ amount }) => amount > 0);
}

async function respecFigures(
  context: Context,
  { kind, data }: Submission,
  character: Character,
): Promise<Figures> {
  const plan = await planRespec(context, character, data as RespecData);
  if (plan.refusal) return NO_FIGURES;
  const respec = statementOf(context, plan);
  const prices = kind.game.currencies.map(({ id, label }) => ({
    label,
    amount: (respec.before[id] ?? 0) - (respec.after[id] ?? 0),
  }));
  return { ...NO_FIGURES, respec, counts_on: prices.filter(({ amount }) => amount > 0) };
}

async function figuresOf(submission: Submission, context: Context): Promise<Figures> {
  const { now, viewer } = context;
  const { kind, data, rolled, character } = submission;
  if (Object.keys(shapeErrors(submission, "stored")).length > 0) return NO_FIGURES;
  if (character && !makesCharacter(kind)) {
    if (clearanceOf(viewer, character.owner_id) === "public") return NO_FIGURES;
    if (kind.source === RESPEC) return respecFigures(context, submission, character);
    const inspect = (state: CharacterState): Figures => {
      const request = requestOf(submission, state, now);
      const { budgets, cost, figures, checks } = inspectOperation(kind.game, request);
      return { budgets, cost, figures, checks, counts_on: spentBy(kind.game, request) };
    };
    const [all, seen] = [inspect(character), knownTo(viewer, kind.game, character)];
    return seen === character || isDeepStrictEqual(all, inspect(seen)) ? all : NO_FIGURES;
  }
  const whole = withRolledStats(kind.game, data, rolled);
  const draft = orRefusal(() => inspectCreation(kind.game, whole));
  return draft instanceof RuleError ? NO_FIGURES : { ...NO_FIGURES, budgets: draft.budgets };
}

/** The checks that an approval would make now, without refusing. */
export async function reviewOf(context: Context, application: Submitted): Promise<RuleReview> {
  let figures: Figures = NO_FIGURES;
  const refusal = await refusalOf(async () => {
    const submission = submissionOf(context, application);
    figures = await figuresOf(submission, context);
    return judge(context, submission);
  });
  return { ...figures, refusal };
}
