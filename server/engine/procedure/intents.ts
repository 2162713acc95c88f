import { LOWEST_DICE } from "../checks/roller.ts";
import { form, type Part, pick } from "../encounters/index.ts";
import { orRefusal, RuleError, refuse } from "../errors.ts";
import { describeValue } from "../fields/describe.ts";
import { formSchema } from "../fields/form-schema.ts";
import { holdsText } from "../fields/holds-text.ts";
import { deepVisibility } from "../fields/visibility.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Contests } from "../format/encounter.ts";
import type { Fields } from "../format/field.ts";
import { runOperation } from "../operations/run.ts";
import { UNTOLD } from "../operations/secrecy.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { mapEntries, type Values } from "../values.ts";
import { AWAITS_CONTESTS, askedFields, moveOf, only, withFields } from "./moves.ts";
import { lacksLeave, narrowed } from "./reserved.ts";
import { characterOf, readerOf, seal, shownCharacter, unseal, whyOut } from "./sheets.ts";
import {
  type Actor,
  actorOf,
  type Deed,
  type Given,
  named,
  quoted,
  type Session,
  say,
  type Table,
} from "./state.ts";

const DRY_RUN = { dice: LOWEST_DICE, newId: (): string => "draft" };

export function contenders(table: Table): Actor[] {
  return table.state.actors.filter((actor) => !whyOut(table, actor));
}

/** What the winner's intent gives of the defeat's input. */
function harmFields({ game }: Table, { defeat, margin }: Contests, asStaff: boolean): Fields {
  const asked = Object.entries(moveOf(game, defeat).input ?? {});
  return Object.fromEntries(
    asked.filter(([name, field]) => name !== margin && (asStaff || !field.staff)),
  );
}

/** Every intent is rehearsed again after each step of a round, mostly on the same sheet. */
const allowed = new WeakMap<CharacterState, Set<string>>();

/** Throws if the rules would refuse a move. It draws no dice. */
function rehearse(table: Table, actor: Actor, id: string, input: Values): void {
  const character = characterOf(table, actor);
  const known = allowed.get(character) ?? new Set();
  const key = JSON.stringify([id, input]);
  if (known.has(key)) return;
  const request = { ...character, kind: "moves", id, input, today: undefined } as const;
  runOperation(table.game, { ...request, reader: readerOf(table, actor) }, DRY_RUN);
  allowed.set(character, known.add(key));
}

/** Refuses harm only for reasons that everyone may know. The rest are met when it is dealt. */
function refuseHarm(table: Table, target: Actor, id: string, input: Values): void {
  const character = characterOf(table, target);
  const reader = { clearance: "public", npc: target.npc } as const;
  const request = { ...character, kind: "moves", id, input, reader, today: undefined } as const;
  const refusal = orRefusal(() => runOperation(table.game, request, DRY_RUN));
  if (refusal instanceof RuleError) refuse(refusal.violations.filter((fault) => fault !== UNTOLD));
}

export function inputOf({ game }: Table, move: string, sealed: Values): Values {
  return unseal(moveOf(game, move).input, sealed);
}

/** Withdraws each intent that what has happened since rules out. */
export function dropVoidIntents(session: Session, contests: Contests): void {
  const { move } = contests;
  const standing = contenders(session);
  for (const actor of session.state.actors) {
    const { intent } = actor;
    if (!intent) continue;
    const hasTarget = !intent.target_id || standing.some(({ id }) => id === intent.target_id);
    const given = inputOf(session, move, intent.input);
    const input = { ...given, ...only(moveOf(session.game, move).input, actor.terms) };
    const refusal = orRefusal(() => rehearse(session, actor, move, input));
    const oversteps = Object.entries(intent.harm ?? {}).some(([name, id]) =>
      lacksLeave(contests, actor, name, id),
    );
    if (standing.includes(actor) && hasTarget && !refusal && !oversteps) continue;
    actor.intent = null;
    say(session, "intent", named(actor), "'s intent no longer stands.");
  }
}

function declare(session: Session, contests: Contests, actor: Actor, given: Given): void {
  const { game } = session;
  const [move, fields] = [moveOf(game, contests.move), harmFields(session, contests, actor.npc)];
  const [input, harm] = [only(move.input, given.input), only(fields, given.input)];
  const target = given.input.target_id ? actorOf(session, given.input.target_id) : undefined;
  const means = harmFields(session, contests, false);
  const namesHarm = Object.keys(only(means, harm)).length > 0;
  if (namesHarm && !target) {
    throw new RuleError([{ rule: "input", field: "target_id", message: "Say whom it harms." }]);
  }
  const harms = target && (namesHarm || Object.keys(means).length === 0);
  rehearse(session, actor, move.id, input);
  if (harms) refuseHarm(session, target, contests.defeat, { ...harm, [contests.margin]: 1 });
  actor.intent = {
    target_id: target?.id ?? null,
    input: seal(move.input, input, actor.author),
    harm: harms ? seal(fields, harm, actor.author) : null,
  };
  const aim = target ? [" will act against ", named(target), "."] : [" will only resist."];
  say(session, "intent", named(actor), ...aim, ...quoted(given));
}

export function declaration(table: Table, contests: Contests, actor: Actor): Deed {
  const { game, state, nameOf } = table;
  const options = { mode: "form", facts: shownCharacter(table, actor) } as const;
  const others = contenders(table).filter((other) => other !== actor);
  const target_id = {
    ...pick(
      "Against",
      others.map(({ id }) => ({ id, label: nameOf(id) })),
    ),
    description: "Leave it empty only to resist.",
  };
  const means = formSchema(game, harmFields(table, contests, actor.npc), { mode: "form" });
  const harm = mapEntries(means.properties, (field, name) =>
    narrowed(field, (id) => !lacksLeave(contests, actor, name, id)),
  );
  const own = formSchema(game, askedFields(table, actor, moveOf(game, contests.move)), options);
  const out = whyOut(table, actor);
  const blocked =
    state.conclusion?.text ??
    (out && `${nameOf(actor.id)} takes no part: ${out}.`) ??
    (state.rolled ? AWAITS_CONTESTS : null);
  return {
    action: "declare",
    label: actor.intent ? "Change the intent" : "Declare an intent",
    description: "All are rolled once everyone has declared. Name no harm for a plain contest.",
    form: withFields(own, form({}, { says: saidField("What you do"), target_id, ...harm })),
    blocked,
    prominence: actor.intent || blocked ? "normal" : "prompt",
    has_odds: true,
    run: (session, given) => declare(session, contests, actor, given),
  };
}

/** An actor's intent as everyone may read it. */
export function describeIntent(
  table: Table,
  contests: Contests,
  { intent, author }: Actor,
): Part[] {
  if (!intent) return [];
  if (!intent.target_id) return ["Only resists"];
  const harm = inputOf(table, contests.defeat, intent.harm ?? {});
  const means = Object.entries(harmFields(table, contests, false))
    .filter(([name, field]) => harm[name] !== undefined && deepVisibility(field) === "public")
    .flatMap(([name, field]) => {
      const text = describeValue(table.game, field, harm[name]);
      return [" · ", holdsText(field) ? { text, author } : text];
    });
  return ["Against ", { actor_id: intent.target_id }, ...means];
}
