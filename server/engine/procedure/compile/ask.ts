import type { Step } from "../../format/step.ts";
import { constant, type Expr } from "../../formula/expr.ts";
import type { Site } from "../../formula/site.ts";
import { FLAG, NONE } from "../../formula/types.ts";
import { isNeeded } from "../inputs.ts";
import { beginAsk } from "../prompts.ts";
import { compileInputs, type InputProgram } from "./fields.ts";
import { compileSentence, type Sentence } from "./sentence.ts";
import { type StepPlace, type Steps, sayer, withGroup } from "./step-parts.ts";

export interface AskProgram {
  id: string;
  source: Step;
  site: Site;
  /** Empty for a manager. */
  who: Expr;
  to: string;
  what: string;
  holds: boolean;
  input: InputProgram[];
  /** Set where its only input is one choice, which can then be tried answer by answer. */
  choice: InputProgram | undefined;
  /** Whether it can be answered with nobody there. */
  hasDefaults: boolean;
  waits: Expr;
  about: Sentence;
  say: Steps | undefined;
  rest: Steps;
}

export function compileAsk(
  step: Step,
  place: StepPlace,
  compileRest: (place: StepPlace) => Steps,
  site: Site,
): Steps {
  const { scope, book } = place;
  const { as: id = "", to = "answer", what = "answer" } = step;
  if (!step.as || !step.label)
    site.report('An "ask" needs a "label", and an "as" to name its answer.');
  const input = compileInputs(id, step.input, place, site.at("input"));
  const [only, other] = input;
  const choice =
    only?.source.type === "choice" && !only.source.many && !only.source.optional && !other
      ? only
      : undefined;
  const hasDefaults = !input.some(isNeeded);
  if (step.waits !== undefined && !hasDefaults) {
    site.at("waits").report('For when it does not wait, give each input a "default".');
  }
  if (step.possible_only && !choice)
    site.at("possible_only").report("This needs one input, which is a choice.");
  const answers = withGroup(
    scope,
    id,
    input.map((each) => [each.id, each.type]),
    site.at("as"),
  );
  const ask: AskProgram = {
    id,
    source: step,
    site,
    to,
    what,
    holds: step.holds ?? true,
    input,
    choice,
    hasDefaults,
    who:
      step.ask === "manager"
        ? constant(NONE, undefined)
        : site.at("ask").formula(step.ask ?? "", scope, book.actor),
    waits: site.at("waits").formula(step.waits ?? true, scope, FLAG),
    about: compileSentence(
      step.about ?? step.say ?? "",
      place,
      site.at("about" in step ? "about" : "say"),
    ),
    say: sayer(step, place, site),
    rest: compileRest({ ...place, scope: answers }),
  };
  // The steps of a table of conditions are compiled once for each row.
  const isTaken = (book.asks.get(id)?.source ?? step) !== step;
  if (isTaken) site.at("as").report(`Another "ask" is called "${id}". Choose another name.`);
  book.asks.set(id, ask);
  return (frame) => beginAsk(ask, frame);
}
