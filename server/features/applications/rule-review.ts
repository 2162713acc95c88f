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
import { newId } from "../../store/index.ts";
import { clearanceOf, knownTo } from "../characters/index.ts";
import type { RuleReview } from "./api.ts";
import {
  judge,
  type Moment,
  refusalOf,
  requestOf,
  type Submission,
  type Submitted,
  shapeErrors,
  submissionOf,
} from "./judge.ts";
import { makesCharacter } from "./kinds.ts";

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

function figuresOf(submission: Submission, { now, viewer }: Moment): Omit<RuleReview, "refusal"> {
  const { kind, data, rolled, character } = submission;
  if (Object.keys(shapeErrors(submission, "stored")).length > 0) return NO_FIGURES;
  if (character && !makesCharacter(kind)) {
    if (clearanceOf(viewer, character.owner_id) === "public") return NO_FIGURES;
    const inspect = (state: CharacterState): Omit<RuleReview, "refusal"> => {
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
export async function reviewOf(moment: Moment, application: Submitted): Promise<RuleReview> {
  let figures: Omit<RuleReview, "refusal"> = NO_FIGURES;
  const refusal = await refusalOf(() => {
    const submission = submissionOf(moment, application);
    figures = figuresOf(submission, moment);
    return judge(moment, submission);
  });
  return { ...figures, refusal };
}
