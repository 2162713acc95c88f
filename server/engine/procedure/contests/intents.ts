import { describeValue } from "../../display/describe.ts";
import { formSchema } from "../../display/form-schema.ts";
import { form, type Part, pick, withFields } from "../../encounters/index.ts";
import { orRefusal, RuleError, refuse, type Violation } from "../../errors.ts";
import { holdsText } from "../../fields/holds-text.ts";
import { deepVisibility } from "../../fields/visibility.ts";
import { saidField } from "../../follow-ups/offers.ts";
import type { Contests } from "../../format/encounter.ts";
import type { Fields } from "../../format/field.ts";
import { runOperation } from "../../operations/run.ts";
import { type RefusalReader, UNTOLD } from "../../operations/secrecy.ts";
import { LOWEST_DICE } from "../../rolling/roller.ts";
import type { FormSchema } from "../../rules/json-schema.ts";
import type { CharacterState } from "../../sheet/standing.ts";
import { mapEntries, type Values } from "../../values.ts";
import { isOut, whyOut } from "../conditions.ts";
import { askedFields, inputTypes, moveOf, only, requestFor } from "../moves/make.ts";
import { seal, unseal } from "../seal.ts";
import { characterOf, readerOf, shownCharacter } from "../sheets.ts";
import {
  AWAITS_CONTESTS,
  actorOf,
  type Given,
  type LiveStage,
  named,
  type Playable,
  quoted,
  refuseField,
  type Stage,
  say,
} from "../stage.ts";
import type { Actor, Intent } from "../state.ts";
import { narrowed, needsPermission } from "./reserved.ts";

const DRY_RUN = { dice: LOWEST_DICE, newId: (): string => "draft", unwatched: true };

export function contenders(stage: Stage): Actor[] {
  return stage.state.actors.filter((actor) => !isOut(stage, actor));
}

/** What the winner's intent gives of the defeat's input. */
function harmFields({ game }: Stage, { defeat, margin }: Contests, asStaff: boolean): Fields {
  const asked = Object.entries(moveOf(game, defeat).input ?? {});
  return Object.fromEntries(
    asked.filter(([name, field]) => name !== margin && (asStaff || !field.staff)),
  );
}

/** Every intent is rehearsed again after each step of a round, mostly on the same sheet. */
const allowed = new WeakMap<CharacterState, Set<string>>();

/** Why the rules would refuse a move, as this reader is told. It draws no dice. */
function objectionsTo(
  stage: Stage,
  actor: Actor,
  id: string,
  input: Values,
  reader: RefusalReader,
): Violation[] {
  const character = characterOf(stage, actor);
  const known = allowed.get(character) ?? new Set();
  const key = id + JSON.stringify(input);
  if (known.has(key)) return [];
  const request = requestFor(stage, actor, id, input, reader);
  const refusal = orRefusal(() => runOperation(stage.game, request, DRY_RUN));
  if (refusal instanceof RuleError) return refusal.violations;
  allowed.set(character, known.add(key));
  return [];
}

export function inputOf({ game }: Stage, move: string, sealed: Values): Values {
  return unseal(inputTypes(game, move), sealed);
}

/** What each intent was last found to be allowed under. */
const allowedUnder = new WeakMap<Intent, Pick<Actor, "sheet" | "terms">>();

function isStillAllowed(stage: Stage, contests: Contests, actor: Actor, intent: Intent): boolean {
  const { sheet, terms } = actor;
  const known = allowedUnder.get(intent);
  if (known?.sheet === sheet && known.terms === terms) return true;
  const { move } = contests;
  const input = Object.assign(
    inputOf(stage, move, intent.input),
    only(moveOf(stage.game, move).input, terms),
  );
  const oversteps = Object.entries(intent.harm ?? {}).some(([name, id]) =>
    needsPermission(contests, actor, name, id),
  );
  if (oversteps || objectionsTo(stage, actor, move, input, readerOf(stage, actor)).length > 0)
    return false;
  allowedUnder.set(intent, { sheet, terms });
  return true;
}

/** Withdraws each intent that what has happened since rules out. */
export function dropVoidIntents(live: LiveStage, contests: Contests): void {
  const standing = contenders(live);
  for (const actor of live.state.actors) {
    const { intent } = actor;
    if (!intent) continue;
    const hasTarget = !intent.target_id || standing.some(({ id }) => id === intent.target_id);
    if (standing.includes(actor) && hasTarget && isStillAllowed(live, contests, actor, intent))
      continue;
    actor.intent = null;
    say(live, "intent", named(actor), "'s intent no longer stands.");
  }
}

function declare(live: LiveStage, contests: Contests, actor: Actor, given: Given): void {
  const { game } = live;
  const [move, fields] = [moveOf(game, contests.move), harmFields(live, contests, actor.npc)];
  const [input, harm] = [only(move.input, given.input), only(fields, given.input)];
  const target = given.input.target_id ? actorOf(live, given.input.target_id) : undefined;
  const means = harmFields(live, contests, false);
  const namesHarm = Object.keys(only(means, harm)).length > 0;
  if (namesHarm && !target) refuseField("target_id", "Say whom it harms.");
  const harms = target && (namesHarm || Object.keys(means).length === 0);
  refuse(objectionsTo(live, actor, move.id, input, readerOf(live, actor)));
  if (harms) {
    // Harm is refused only for reasons that everyone may know. The rest are met when it is dealt.
    const least = Object.assign({ [contests.margin]: 1 }, harm);
    const faults = objectionsTo(live, target, contests.defeat, least, {
      clearance: "public",
      npc: target.npc,
    });
    refuse(faults.filter((fault) => fault !== UNTOLD));
  }
  actor.intent = {
    target_id: target?.id ?? null,
    input: seal(inputTypes(game, move.id), input, actor.author),
    result: undefined,
    harm: harms ? seal(inputTypes(game, contests.defeat), harm, actor.author) : null,
  };
  const aim = target ? [" will act against ", named(target), "."] : [" will only resist."];
  say(live, "intent", named(actor), ...aim, ...quoted(given));
}

/** It opens with the present intent, if there is one. */
function intentForm(stage: Stage, contests: Contests, actor: Actor): FormSchema {
  const { game, nameOf } = stage;
  const options = { mode: "form", facts: shownCharacter(stage, actor) } as const;
  const others = contenders(stage).filter((other) => other !== actor);
  const target_id = {
    ...pick(
      "Against",
      others.map(({ id }) => ({ id, label: nameOf(id) })),
    ),
    description: "Leave it empty only to resist.",
  };
  const means = formSchema(game, harmFields(stage, contests, actor.npc), { mode: "form" });
  const harm = mapEntries(means.properties, (field, name) =>
    narrowed(field, (id) => !needsPermission(contests, actor, name, id)),
  );
  const own = formSchema(game, askedFields(stage, actor, moveOf(game, contests.move)), options);
  const whole = withFields(own, form({}, { says: saidField("What you do"), target_id, ...harm }));
  const { intent } = actor;
  if (!intent) return whole;
  const present: Values = {
    ...inputOf(stage, contests.move, intent.input),
    ...inputOf(stage, contests.defeat, intent.harm ?? {}),
    target_id: intent.target_id ?? undefined,
  };
  const properties = mapEntries(whole.properties, (field, name) =>
    present[name] === undefined ? field : { ...field, default: present[name] },
  );
  return { ...whole, properties };
}

export function declaration(stage: Stage, contests: Contests, actor: Actor): Playable {
  const { state, nameOf } = stage;
  const out = isOut(stage, actor)
    ? `${nameOf(actor.id)} takes no part: ${whyOut(stage, actor)}.`
    : null;
  const blocked = state.conclusion?.text ?? out ?? (state.rolled ? AWAITS_CONTESTS : null);
  return {
    action: "declare",
    blocked,
    show: () => ({
      label: actor.intent ? "Change the intent" : "Declare an intent",
      description: "All are rolled once everyone has declared. Name no harm for a plain contest.",
      form: intentForm(stage, contests, actor),
      prominence: actor.intent || blocked ? "normal" : "prompt",
      has_odds: true,
    }),
    run: (live, given) => declare(live, contests, actor, given),
  };
}

/** An actor's intent as everyone may read it. */
export function describeIntent(
  stage: Stage,
  contests: Contests,
  { intent, author }: Actor,
): Part[] {
  if (!intent) return [];
  if (!intent.target_id) return ["Only resists"];
  const harm = inputOf(stage, contests.defeat, intent.harm ?? {});
  const means = Object.entries(harmFields(stage, contests, false))
    .filter(([name, field]) => harm[name] !== undefined && deepVisibility(field) === "public")
    .flatMap(([name, field]) => {
      const text = describeValue(stage.game, field, harm[name]);
      return [" · ", holdsText(field) ? { text, author } : text];
    });
  return ["Against ", { actor_id: intent.target_id }, ...means];
}
