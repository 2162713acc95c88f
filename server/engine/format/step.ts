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
  term: id("The term to split into parts."),
  each: formula("A list, with one `it` for each part."),
  label: formula("The text that names a part."),
  value: formula("What a part adds."),
});

const StepKeys = {
  ...Effect.properties,
  when: Type.Optional(formula("Whether the step is taken.")),
  each: Type.Optional(
    formula(
      "Repeats the step for each entry, `it`, of a list or table. Given a single value, it runs once unless that is empty.",
    ),
  ),
  as: Type.Optional(
    id(
      "The name by which later formulas read this step's roll or answer, or each entry of `each`.",
    ),
  ),
  on: Type.Optional(
    formula("The actor or actors whom it changes. The one who acts, unless given."),
  ),
  say: sentence("A sentence for the log: alone, with a roll, or when an `ask` begins to wait."),
  kind: Type.Optional(id("The kind of that log entry, for filters.")),

  roll: Type.Optional(id("A check to make.")),
  with: Type.Optional(
    keyed(ValueRef, "The input of a roll, routine or move, or a condition's fields."),
  ),
  same_dice: flag(
    "Rolls no new dice, but uses those of the earlier roll of this name with this input.",
  ),
  odds: Type.Optional(
    closed({
      label: template("What the chance is called."),
      when: formula("Which outcomes count; `it` is the outcome."),
    }),
  ),
  itemize: Type.Optional(
    keyed(
      Items,
      "For a value of the check: shows one of its terms as several named parts, such as each modifier.",
    ),
  ),

  ask: Type.Optional(formula("The actor who is asked, or `manager`. The steps below it wait.")),
  label: Type.Optional(Label),
  to: Type.Optional(
    Type.String({ ...Label, description: 'What they are asked: "choose a defense".' }),
  ),
  what: Type.Optional(Type.String({ ...Label, description: 'The same as a noun: "defense".' })),
  about: sentence("Explains the question, to whoever is asked and on the encounter's page."),
  input: Type.Optional(keyed(PlayFieldRef, "What is asked for.")),
  waits: Type.Optional(
    formula("Whether it waits. If not, each input takes its `default` at once."),
  ),
  possible_only: flag(
    "For a question with one choice: it offers only the answers that the later steps would not refuse.",
  ),
  holds: flag("Play stops until it is answered. True unless given."),
  meanwhile: Type.Optional(
    Type.Array(Id, { description: "The actions allowed while play is stopped." }),
  ),
  picked_by: Type.Optional(
    id(
      "If several of these questions can be open at once: the name of the form's field that picks one.",
    ),
  ),

  apply: Type.Optional(formula("A condition that begins: its id, or a formula for its row.")),
  source: Type.Optional(formula("The actor whom that condition comes from.")),
  lift: Type.Optional(formula("The conditions that end: an id, a row, or some of `conditions`.")),
  quietly: flag("The log does not mention the conditions that `lift` ends."),
  spend: Type.Optional(formula("A budget that loses 1, or `value`.")),
  do: Type.Optional(id("A routine to run.")),
  cause: sentence("The cause that is shown for any condition which this step brings about."),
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
