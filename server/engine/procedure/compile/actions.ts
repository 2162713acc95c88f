import { declareNames } from "../../figures.ts";
import type { Action, Routine } from "../../format/action.ts";
import { spend } from "../../formula/env.ts";
import { constant, type Expr } from "../../formula/expr.ts";
import { onDemand, type Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import { FLAG, NONE, NUMBER } from "../../formula/types.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import { mapEntries } from "../../values.ts";
import { leaveOut } from "../attempts.ts";
import { type Frame, keep, keptValue } from "../frame.ts";
import { compileKind } from "./families.ts";
import { compileInputs, type InputProgram } from "./fields.ts";
import type { EncounterDeclarations } from "./rules.ts";
import { compileSentence, type Sentence } from "./sentence.ts";
import { type StepPlace, type Steps, withGroup } from "./step-parts.ts";
import { compileSteps } from "./steps.ts";

/** What an action and a routine share. */
export interface Body {
  input: InputProgram[];
  place: StepPlace;
  run: Steps;
  /** Whether any of its steps draws dice. */
  rolls: boolean;
}

export interface Requirement {
  holds: Expr;
  message: Sentence;
  field: string | null;
  /** The inputs that it reads. */
  inputs: string[];
}

export interface ActionProgram extends Body {
  id: string;
  source: Action;
  when: Expr;
  spends: Expr;
  amount: Expr;
  /** The inputs that its cost depends on. */
  costInputs: string[];
  requires: Requirement[];
}

/** A request gives these beside an action's own input. */
const REQUEST_NAMES = ["version", "reason", "action", "actor_id"];

/** Before the steps begin, as for a form, a named value is worked out when it is read. */
function namedValue(name: string, expr: Expr): Expr {
  const kept = keptValue(name, expr.type);
  const run: Expr["run"] = (env) => {
    if (name in (env as Frame).kept) return kept.run(env);
    spend(env, expr.size);
    return expr.run(env);
  };
  return { ...expr, path: undefined, size: 1, run };
}

export function compileBody(
  source: Routine,
  outer: Scope,
  book: EncounterDeclarations,
  site: Site,
): Body {
  const input = compileInputs("input", source.input, { scope: outer, book }, site.at("input"));
  const given = withGroup(
    outer,
    "input",
    input.map(({ id, type }) => [id, type]),
    site,
  );
  const values = Object.entries(source.values ?? {}).map(
    ([name, formula]): [string, () => Expr] => [
      name,
      onDemand(name, () => namedValue(name, site.at("values", name).formula(formula, scope))),
    ],
  );
  const scope: Scope = declareNames(given, values, site.at("values"));
  const worked = values.map(([name, expr]) => ({ name, expr: expr() }));
  const phrases = mapEntries(source.phrases, (text, name) =>
    compileSentence(text, { scope }, site.at("phrases", name)),
  );
  const place = { scope, book, phrases, found: { rolls: false } };
  const steps = compileSteps(source.steps ?? [], place, site.at("steps"));
  const run: Steps = (frame) => {
    try {
      for (const { name, expr } of worked) frame.kept[name] = keep(expr, frame);
    } catch (error) {
      return leaveOut(frame.stage, error);
    }
    return steps(frame);
  };
  return { input, place, run, rolls: place.found.rolls };
}

function inputsOf(...exprs: Expr[]): string[] {
  const reads = exprs.flatMap(({ reads }) => [...reads]).map((read) => read.split("."));
  return [...new Set(reads.flatMap(([root, name = ""]) => (root === "input" ? name : [])))];
}

export function compileAction(
  id: string,
  source: Action,
  book: EncounterDeclarations,
  site: Site,
): ActionProgram {
  const { scene, own } = book.scopes();
  const isTool = source.by === "staff";
  const body = compileBody(source, isTool ? scene : own, book, site);
  const { scope } = body.place;
  for (const { id: input, name } of body.input.filter((each) =>
    REQUEST_NAMES.includes(each.name),
  )) {
    site.at("input", input).report(`An input cannot be sent as "${name}". Choose another name.`);
  }
  if (isTool && source.spends !== undefined)
    site.at("spends").report("A manager's tool spends nothing.");
  const spends =
    source.spends === undefined
      ? constant(NONE, undefined)
      : compileKind(source.spends, book.budgets, { noun: "budget", scope, site: site.at("spends") })
          .expr;
  const amount = site.at("amount").formula(source.amount ?? 1, scope, NUMBER);
  const live = Object.entries(source.requires ?? {}).filter(([, { retired }]) => !retired);
  const requires = live.map(([name, { rule, message, field }]): Requirement => {
    const at = site.at("requires", name);
    if (field)
      checkKnown(
        field,
        body.input.map((each) => each.id),
        "input",
        at.at("field"),
      );
    const holds = at.at("rule").formula(rule, scope, FLAG);
    const inputs = inputsOf(holds);
    return {
      holds,
      inputs,
      message: compileSentence(message, body.place, at.at("message")),
      field: body.input.find((each) => each.id === (field ?? inputs[0]))?.name ?? null,
    };
  });
  const when = site.condition(source.when, isTool ? scene : own);
  return {
    ...body,
    id,
    source,
    when,
    spends,
    amount,
    costInputs: inputsOf(spends, amount),
    requires,
  };
}
