import { KeptDice } from "../../checks/kept-dice.ts";
import { exactOdds } from "../../checks/odds.ts";
import { overlap, readsOf } from "../../checks/redact.ts";
import { type LoggedCheck, liftWording, type Part, type Secret } from "../../encounters/index.ts";
import { orRefusal, RuleError } from "../../errors.ts";
import { explain, valueOnly } from "../../figures.ts";
import type { Step } from "../../format/step.ts";
import { compileEach } from "../../formula/each.ts";
import { iteration } from "../../formula/lambda.ts";
import type { Site } from "../../formula/site.ts";
import { BROKEN, NONE, NUMBER, optional, TEXT } from "../../formula/types.ts";
import { leavesOf } from "../../operations/rule-reads.ts";
import type { CheckProgram } from "../../program/compile-check.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import { resultType } from "../../program/compile-operation.ts";
import { programOf } from "../../program/index.ts";
import type { RolledGroup } from "../../rolling/draw.ts";
import { type CheckResult, playCheck } from "../../rolling/roll.ts";
import type { Value, Values } from "../../values.ts";
import { HiddenRefusal, stopRehearsal } from "../attempts.ts";
import { textOf } from "../conditions.ts";
import { type Frame, isKnown, type LiveFrame, noteSecrets, orElse, trace } from "../frame.ts";
import { sealValue } from "../seal.ts";
import { say } from "../stage.ts";
import { compileSentence } from "./sentence.ts";
import { type StepPlace, type Steps, withGroup } from "./step-parts.ts";

type InputSecrets = LoggedCheck["secrets"];

/** The secrets of the inputs that these formulas of a check read. */
function restingOn(secrets: InputSecrets, reads: Iterable<string>): Secret[] {
  const paths = [...reads];
  const read = secrets.filter(({ input }) => paths.some((path) => overlap(path, `input.${input}`)));
  return read.map(({ secret }) => secret);
}

function asSeenBy(
  { stage }: Frame,
  check: CheckProgram,
  secrets: InputSecrets,
  refusal: RuleError,
): RuleError {
  const reads = refusal.violations.flatMap(({ rule }) => {
    const broken = check.requires.find(({ id }) => id === rule);
    return broken ? [...broken.holds.reads, ...broken.message.reads] : ["input"];
  });
  // A check names its own inputs, which the form does not have.
  const violations = refusal.violations.map((violation) => ({ ...violation, field: null }));
  return isKnown(stage, { secrets: restingOn(secrets, reads) })
    ? new RuleError(violations)
    : new HiddenRefusal(violations);
}

function compileOdds(
  { odds }: Step,
  check: CheckProgram,
  place: StepPlace,
  site: Site,
): (frame: LiveFrame, input: Values) => void {
  const each = iteration(place.scope, { valueType: check.outcome.type, keyType: NONE }, ["it"]);
  const counts = site.condition(odds?.when, each.scope);
  const label = compileSentence(odds?.label ?? "", place, site.at("label"));
  return (frame, input) => {
    const { game, foresight } = frame.stage;
    const outcomes = orElse(() => exactOdds(game, check.id, input), []).filter(({ id, chance }) => {
      each.enter([id, 0]);
      return chance > 0 && counts.run(frame);
    });
    const text = textOf(frame.stage, label(frame));
    const chance = Number(outcomes.reduce((sum, outcome) => sum + outcome.chance, 0).toFixed(12));
    foresight?.chances.push(
      ...(odds ? [{ id: foresight.answer ?? check.id, label: text, chance }] : outcomes),
    );
  };
}

function compileItems(
  { itemize = {} }: Step,
  check: CheckProgram,
  { scope }: StepPlace,
  site: Site,
): (frame: Frame) => LoggedCheck["itemized"] {
  const all = Object.entries(itemize).map(([figure, items]) => {
    const at = site.at(figure);
    checkKnown(
      figure,
      check.figures.map(({ id }) => id),
      `labelled value of "${check.id}" called`,
      at,
    );
    const each = compileEach(items.each, scope, at.at("each"));
    const [label, value] = [
      at.at("label").formula(items.label, each.scope, TEXT),
      at.at("value").formula(items.value, each.scope, NUMBER),
    ];
    return { figure, term: items.term, each, label, value };
  });
  return (frame) =>
    all.flatMap(({ figure, term, each, label, value }) => {
      const items = each.list(frame).map((entry) => {
        each.enter(entry);
        const text = String(trace(label, frame).value);
        return { label: { text, author: frame.author ?? null }, value: value.run(frame) as number };
      });
      return items.length > 0 ? { figure, term, items } : [];
    });
}

function plainSentence({ me }: Frame, { label, outcome_label }: CheckResult): Part[] {
  const outcome = outcome_label === null ? [] : [": ", { strong: outcome_label }];
  return [...(me === undefined ? [label] : [{ actor_id: me }, ` rolls ${label}`]), ...outcome, "."];
}

/** A `roll` step, and the place in which its result can be read. */
export function compileRoll(
  step: Step,
  place: StepPlace,
  site: Site,
): { run: Steps; next: StepPlace } {
  const { game } = place.book;
  const { checks } = programOf(game);
  const { roll: id = "", as: name = id, with: written = {}, kind = "roll" } = step;
  const check = checks.get(id);
  checkKnown(id, [...checks.keys()], "check", site.at("roll"));
  if (!check) {
    const locals = new Map([
      ...place.scope.locals,
      [name, { ...site.formula(0, place.scope), type: BROKEN }],
    ]);
    return { run: () => undefined, next: { ...place, scope: { ...place.scope, locals } } };
  }
  const isAgain = place.rolls?.[name] === id;
  if (step.same_dice && !isAgain)
    site.at("same_dice").report(`No step above rolls "${id}" as "${name}".`);
  if (place.found && check.dice.length > 0) place.found.rolls = true;

  const given = (step.with ? site.at("with") : site).value(written, place.scope, check.input);
  const leaves = leavesOf(written, place.scope, check.input);
  const results = Object.entries(resultType(check).fields);
  const placeWith = (mayBeEmpty: boolean): StepPlace => {
    const types = results.map(([part, type]): (typeof results)[number] => [
      part,
      mayBeEmpty ? optional(type) : type,
    ]);
    const scope = withGroup(place.scope, name, types, site.at("as"));
    return { ...place, scope, rolls: { ...place.rolls, [name]: id } };
  };
  const rolled = placeWith(false);
  const sentence =
    step.say === undefined ? undefined : compileSentence(step.say, rolled, site.at("say"));
  const foresee = compileOdds(step, check, place, site.at("odds"));
  const itemize = compileItems(step, check, place, site.at("itemize"));
  const reads = readsOf(game, id);
  const keptAs = results.map(([part, type]) => ({ part, type, key: `${name}.${part}` }));
  const diceKey = `${name} dice`;

  function run(frame: LiveFrame): void {
    const { stage: live, kept } = frame;
    const input = given.run(frame) as Values;
    let author: Frame["author"];
    const secrets = (live.unwatched ? [] : leaves).flatMap(({ input: path, expr }) => {
      const leaf = trace(expr, frame);
      author ??= frame.author;
      return leaf.secrets?.map((secret) => ({ input: path, secret })) ?? [];
    });
    const itemized = live.unwatched ? [] : itemize(frame);
    const earlier =
      step.same_dice && (kept[diceKey]?.value as unknown as RolledGroup[] | undefined);
    const same = earlier && new KeptDice([{ check: id, dice: earlier }], () => false, live.dice);
    const dice = {
      roll(sides: number, group?: string): number {
        if (live.foresight) {
          noteSecrets(
            { ...frame, secrets: live.foresight.secrets },
            secrets.map(({ secret }) => secret),
          );
          if (isKnown(live, live.foresight)) foresee(frame, input);
          stopRehearsal();
        }
        live.mayRefuse = false;
        return (same || live.dice).roll(sides, group);
      },
    };
    const played = orRefusal(() =>
      playCheck(check as CheckProgram, input, dice, live.unwatched ? valueOnly : explain),
    );
    if (played instanceof RuleError) throw asSeenBy(frame, check as CheckProgram, secrets, played);

    const result = same ? same.marked(played.result) : played.result;
    for (const { part, type, key } of keptAs) {
      const value =
        part === "outcome"
          ? (result.outcome ?? undefined)
          : result.figures.find((each) => each.id === part)?.value;
      kept[key] = {
        value: author === undefined ? value : sealValue(type, value, author),
        secrets: secrets.length > 0 ? restingOn(secrets, reads[part]?.value ?? []) : undefined,
      };
    }
    kept[diceKey] = { value: result.dice as unknown as Value };
    if (!played.isWhole) {
      say(
        live,
        "ruling",
        `The rules cannot work out all of this ${result.label}. Its dice stand, and a manager rules on the rest.`,
      );
    }
    const parts = live.unwatched ? [] : orElse(() => sentence?.(frame), undefined);
    const worded = author === undefined ? { result } : liftWording(result, author);
    live.log.push({
      kind,
      round: live.state.round,
      parts: parts ?? plainSentence(frame, result),
      checks: [{ secrets, itemized, ...worded }],
    });
  }
  return { run, next: placeWith(step.when !== undefined && !isAgain) };
}
