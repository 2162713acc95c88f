import type { Part } from "../encounters/index.ts";
import { form, pickOne, readText, SEES_ALL } from "../encounters/index.ts";
import { labelOf } from "../fields/limits.ts";
import type { Count } from "../format/turns.ts";
import { asList, listed, type Values } from "../values.ts";
import type { ConditionProgram } from "./compile/conditions.ts";
import { FIELDS, type Frame, frameOf, type LiveFrame, OUTSIDE, orElse } from "./frame.ts";
import { characterOf, endingOf, keepSheet, sealedSheetOf } from "./sheets.ts";
import {
  type LiveStage,
  named,
  nextNumber,
  type Playable,
  refuseField,
  type Stage,
  say,
} from "./stage.ts";
import type { Actor, AppliedCondition } from "./state.ts";

/** A condition as formulas read it. */
export function recordOf(
  bearer: Actor,
  { id, kind, source, turns_left, fields }: AppliedCondition,
): Values {
  return { id, kind, source, turns_left, bearer: bearer.id, ...fields };
}

/** The frame of a condition's own formulas and steps, in which it is `it`. */
export function frameFor<On extends Stage>(
  stage: On,
  bearer: Actor,
  applied?: AppliedCondition,
): Frame<On> {
  const it = { value: applied && recordOf(bearer, applied) };
  return frameOf(stage, bearer.id, { it }, applied?.cause);
}

export function programFor({ rules }: Stage, { kind }: AppliedCondition): ConditionProgram {
  return rules.conditions.get(kind) as ConditionProgram;
}

export function has(stage: Stage, actor: Actor, { id, when }: ConditionProgram): boolean {
  if (!when) return actor.conditions.some(({ kind }) => kind === id);
  return orElse(() => when().run(frameOf(stage, actor.id)) === true, false);
}

export function hasAny(stage: Stage, actor: Actor, mark: "dead" | "dying"): boolean {
  if (mark === "dead" && endingOf(stage, actor)?.status === "dead") return true;
  return stage.rules.disabling.some((each) => each.source[mark] && has(stage, actor, each));
}

export function isOut(stage: Stage, actor: Actor): boolean {
  const { disabling, outRestsOn } = stage.rules;
  const outReadsFields = outRestsOn.has(FIELDS);
  const { fields, conditions } = actor;
  const reading = sealedSheetOf(stage, actor);
  const known = reading.out;
  if (known?.conditions === conditions && (known.fields === fields || !outReadsFields))
    return known.isOut;
  const isOut =
    endingOf(stage, actor) !== null || disabling.some((each) => has(stage, actor, each));
  if (!outRestsOn.has(OUTSIDE)) reading.out = { fields, conditions, isOut };
  return isOut;
}

export function labelFor(
  stage: Stage,
  actor: Actor,
  program: ConditionProgram,
  applied?: AppliedCondition,
): Part[] {
  return orElse(() => program.label()(frameFor(stage, actor, applied)), [labelOf({}, program.id)]);
}

/** What keeps an actor from acting, as the board says it. */
export function outLabel(stage: Stage, actor: Actor): Part[] | null {
  if (!isOut(stage, actor)) return null;
  const ending = endingOf(stage, actor);
  if (ending) return [ending.label];
  const program = stage.rules.disabling.find((each) => has(stage, actor, each));
  const applied = actor.conditions.find(({ kind }) => kind === program?.id);
  return program ? labelFor(stage, actor, program, applied) : null;
}

export function textOf({ sees = SEES_ALL, nameOf }: Stage, parts: Part[]): string {
  return readText(parts, { sees, nameOf });
}

export function whyOut(stage: Stage, actor: Actor): string | null {
  const label = outLabel(stage, actor);
  return label && textOf(stage, label);
}

/** A condition that is `kept_in` the sheet is written back with it. */
function mirrorOnSheet(live: LiveStage, bearer: Actor, program: ConditionProgram): void {
  const { id, table, source } = program;
  if (!source.kept_in) return;
  const { sheet } = characterOf(live, bearer);
  const [isOn, rows] = [has(live, bearer, program), asList(sheet[source.kept_in])];
  if (table && rows.includes(id) === isOn) return;
  const list = isOn ? [...rows, id] : rows.filter((each) => each !== id);
  keepSheet(live, bearer, { ...sheet, [source.kept_in]: table ? list : isOn });
}

/** What a sheet brings with it has no duration. */
export function bringFromSheet(live: LiveStage, bearer: Actor): void {
  const { sheet } = characterOf(live, bearer);
  const brought = [...live.rules.conditions.values()].filter(
    ({ id, source: { kept_in } }) =>
      kept_in && listed(sheet[kept_in]).some((value) => value === true || value === id),
  );
  bearer.conditions = brought.map(({ id: kind }) => ({
    ...{ id: String(nextNumber(live)), kind, fields: {}, cause: ["its sheet"] },
    round: 0,
    turn: live.state.turn,
  }));
}

export function apply(
  { stage: live, cause }: LiveFrame,
  bearer: Actor,
  given: Pick<AppliedCondition, "kind" | "source" | "fields">,
): void {
  const { round, turn } = live.state;
  const applied: AppliedCondition = { ...given, id: String(nextNumber(live)), cause, round, turn };
  const program = programFor(live, applied);
  const { again = "refresh", quiet } = program.source;
  const { apartBy, lasts, starts } = program.applied();
  const frame = frameFor(live, bearer, applied);
  applied.key = apartBy.run(frame)?.toString();
  applied.turns_left = lasts.run(frame) as number | undefined;

  const isSame = ({ kind, key }: AppliedCondition): boolean =>
    kind === applied.kind && key === applied.key;
  const earlier = again === "stack" ? undefined : bearer.conditions.find(isSame);
  if (earlier && again === "ignore") return;
  if (earlier && again === "extend") {
    applied.turns_left =
      earlier.turns_left && applied.turns_left && earlier.turns_left + applied.turns_left;
  }
  bearer.conditions = [...bearer.conditions.filter((other) => other !== earlier), applied];
  mirrorOnSheet(live, bearer, program);
  const label = quiet ? [] : labelFor(live, bearer, program, applied).map((strong) => ({ strong }));
  if (!quiet) say(live, "condition", named(bearer), " is ", ...label, ".");
  starts()(frameFor(live, bearer, applied));
}

export function lift(live: LiveStage, bearer: Actor, id: unknown, isMuted = false): void {
  const applied = bearer.conditions.find((each) => each.id === id);
  if (!applied) return;
  const program = programFor(live, applied);
  bearer.conditions = bearer.conditions.filter((other) => other !== applied);
  mirrorOnSheet(live, bearer, program);
  if (!isMuted && !program.source.quiet) {
    const label = labelFor(live, bearer, program, applied);
    say(live, "recovery", named(bearer), " is no longer ", ...label, ".");
  }
  program.applied().ends()({ ...frameFor(live, bearer, applied), isMuted });
}

/** Counts down the durations that go by this moment of one actor's turn, or of the round. */
export function countDown(live: LiveStage, moment: Count, actorId?: string): void {
  for (const bearer of live.state.actors) {
    for (const { id } of bearer.conditions) {
      const applied = bearer.conditions.find((each) => each.id === id);
      if (applied?.turns_left === undefined) continue;
      const { counts, applied: program } = programFor(live, applied);
      const whose = counts.startsWith("source") ? (applied.source ?? bearer.id) : bearer.id;
      const isDue =
        actorId === undefined || (whose === actorId && applied.turn !== live.state.turn);
      if (!counts.endsWith(moment) || !isDue) continue;
      const shorter = { ...applied, turns_left: applied.turns_left - 1 };
      bearer.conditions = bearer.conditions.map((each) => (each === applied ? shorter : each));
      if (shorter.turns_left > 0) continue;
      program().runsOut()(frameFor(live, bearer, shorter));
      lift(live, bearer, id);
    }
  }
}

export function liftLapsed(live: LiveStage): void {
  for (const bearer of live.state.actors) {
    for (const applied of bearer.conditions) {
      const { endsWhen } = programFor(live, applied).applied();
      const isOver = endsWhen && orElse(() => endsWhen.run(frameFor(live, bearer, applied)), false);
      if (isOver) lift(live, bearer, applied.id);
    }
  }
}

export function* clearTool(stage: Stage): Generator<Playable> {
  if (![...stage.rules.conditions.values()].some(({ when }) => !when)) return;
  const clearable = (): { id: string; parts: Part[]; bearer: Actor }[] =>
    stage.state.actors.flatMap((bearer) =>
      bearer.conditions.flatMap((applied) => {
        const program = programFor(stage, applied);
        if (orElse(() => program.applied().fixed.run(frameFor(stage, bearer, applied)), false))
          return [];
        const parts = [named(bearer), ": ", ...labelFor(stage, bearer, program, applied)];
        return { id: applied.id, parts, bearer };
      }),
    );
  yield {
    action: "clear_condition",
    show() {
      const choices = clearable().map(({ id, parts }) => ({ id, label: textOf(stage, parts) }));
      return {
        label: "Clear a condition",
        description: "Ends it at once.",
        form: form({ condition_id: pickOne("Condition", choices) }),
        needs_reason: true,
        ...(choices.length === 0 && { blocked: "Nobody has a condition.", prominence: "idle" }),
      };
    },
    run(live, { input }) {
      const { id, parts, bearer } =
        clearable().find(({ id }) => id === input.condition_id) ??
        refuseField("condition_id", "That is not one of the choices.");
      const logged = live.log.length;
      lift(live, bearer, id);
      if (live.log.length === logged) say(live, "recovery", ...parts, " is cleared.");
    },
  };
}
