import Type, { type Static } from "typebox";
import {
  closed,
  flag,
  formula,
  Id,
  id,
  keyed,
  Label,
  sentence,
  template,
  ValueRef,
} from "./common.ts";
import { Effect } from "./operation.ts";
import { PlayFieldRef } from "./play-field.ts";

const Items = closed({
  term: id("The term of that figure that is shown as several."),
  each: formula("A list, with one `it` for each part."),
  label: formula("The text that names a part."),
  value: formula("What a part adds."),
});

const StepKeys = {
  ...Effect.properties,
  when: Type.Optional(formula("Whether the step is taken.")),
  each: Type.Optional(
    formula(
      "The step is taken for each `it` of a list or table, or for a value that is not empty.",
    ),
  ),
  as: Type.Optional(id("What later formulas call a roll, an answer, or else `it`.")),
  on: Type.Optional(formula("The actor or actors whom it changes. Oneself unless given.")),
  say: sentence("A sentence for the log: alone, with a roll, or when an `ask` begins to wait."),
  kind: Type.Optional(id("The kind of that log entry, for filters.")),

  roll: Type.Optional(id("A check to make.")),
  with: Type.Optional(
    keyed(ValueRef, "The input of a roll, routine or move, or a condition's fields."),
  ),
  same_dice: flag("Reads the dice of the earlier roll of this name again, with this input."),
  odds: Type.Optional(
    closed({
      label: template("What the chance is called."),
      when: formula("Which outcomes count; `it` is the outcome."),
    }),
  ),
  itemize: Type.Optional(
    keyed(Items, "By figure of the check: a term that is shown part by part."),
  ),

  ask: Type.Optional(formula("The actor who is asked, or `manager`. The steps below it wait.")),
  label: Type.Optional(Label),
  to: Type.Optional(
    Type.String({ ...Label, description: 'What they are asked: "choose a defense".' }),
  ),
  what: Type.Optional(Type.String({ ...Label, description: 'The same as a noun: "defense".' })),
  about: sentence("What the one who is asked, and the board, are told."),
  input: Type.Optional(keyed(PlayFieldRef, "What is asked for.")),
  waits: Type.Optional(
    formula("Whether it waits. If not, each input takes its `default` at once."),
  ),
  possible_only: flag("Its one choice offers only what the steps below would allow."),
  holds: flag("Play stops until it is answered. True unless given."),
  meanwhile: Type.Optional(Type.Array(Id, { description: "What can be done while it holds." })),
  picked_by: Type.Optional(id("The field that says which of several such prompts is answered.")),

  apply: Type.Optional(formula("A condition that begins: its id, or a formula for its row.")),
  source: Type.Optional(formula("The actor whom that condition comes from.")),
  lift: Type.Optional(formula("The conditions that end: an id, a row, or some of `conditions`.")),
  quietly: flag("The log says nothing of what `lift` ends."),
  spend: Type.Optional(formula("A budget that loses 1, or `value`.")),
  do: Type.Optional(id("A routine to run.")),
  cause: sentence("What the conditions that come of this step are put down to."),
  make: Type.Optional(id("A move from moves.yaml to make.")),
};

export interface Step extends Static<Type.TObject<typeof StepKeys>> {
  steps?: Step[];
}

export function steps(description: string): Type.TOptional<Type.TArray<Type.TUnsafe<Step>>> {
  const step = Type.Unsafe<Step>({ $ref: "#/$defs/step" });
  return Type.Optional(Type.Array(step, { maxItems: 100, description }));
}

export const StepDefinition = closed({
  ...StepKeys,
  steps: steps("Several steps, under one `when` or `each`."),
});
