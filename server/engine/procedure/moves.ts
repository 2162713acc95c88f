import {
  form,
  type LoggedCheck,
  liftWording,
  type Part,
  pickOne,
  type WordedResult,
} from "../encounters/index.ts";
import { formSchema } from "../fields/form-schema.ts";
import { holdsText } from "../fields/holds-text.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Fields } from "../format/field.ts";
import type { Declaration, Game } from "../format/game.ts";
import { inputFields, listOffers } from "../operations/offers.ts";
import { type OperationResult, runOperation, type Tools } from "../operations/run.ts";
import { operationProgram, programOf } from "../program.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { sameValue, type Values } from "../values.ts";
import { rollsDice } from "./compile-rules.ts";
import { noteDue } from "./notes.ts";
import { characterOf, endingOf, seal } from "./sheets.ts";
import {
  type Actor,
  actorOf,
  type Deed,
  named,
  nextNumber,
  quoted,
  type Session,
  say,
  type Table,
} from "./state.ts";

type Move = Declaration<"moves">;

export const AWAITS_CONTESTS = "This round's contests are rolled, and must be settled first.";

export function moveOf(game: Game, id: string): Move {
  return operationProgram(game, "moves", id).source;
}

export function toolsOf(session: Session): Tools & Pick<Session, "dice"> {
  return { dice: session.dice, newId: () => `new-${nextNumber(session)}` };
}

/** A form with more fields in front of its own. */
export function withFields(own: FormSchema, front: FormSchema): FormSchema {
  return {
    ...own,
    properties: { ...front.properties, ...own.properties },
    required: [...(front.required ?? []), ...(own.required ?? [])],
  };
}

export function actorField({ nameOf }: Table, title: string, actors: Actor[]): FormSchema {
  return pickOne(
    title,
    actors.map(({ id }) => ({ id, label: nameOf(id) })),
  );
}

/** Only a manager acts for an NPC, so it is asked for everything. */
export function askedFields({ game }: Table, actor: Actor, move: Move): Fields {
  return actor.npc ? (move.input ?? {}) : inputFields(game, "moves", move.id, "player");
}

export function only(fields: Fields | undefined, values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => fields?.[name]));
}

/** Uses up the terms that this move asks for. */
export function takeTerms(actor: Actor, { input = {} }: Move): Values {
  const taken = only(input, actor.terms);
  actor.terms = Object.fromEntries(Object.entries(actor.terms).filter(([name]) => !input[name]));
  return taken;
}

export function keepSheet(session: Session, actor: Actor, { sheet }: OperationResult): void {
  if (sameValue(sheet, characterOf(session, actor).sheet)) return;
  if (actor.roll) actor.roll.stale = true;
  const name = actor.sheet.name;
  actor.sheet = { ...seal(programOf(session.game).sheet.fields, sheet, actor.author), name };
}

/** Where a check is given text, any of its wording may quote it. */
export function sealResults({ game }: Table, actor: Actor, made: OperationResult): WordedResult[] {
  return made.checks.map(({ result }) => {
    const inputs = game.checks.find(({ id }) => id === result.check)?.input ?? {};
    return Object.values(inputs).some(holdsText) ? liftWording(result, actor.author) : { result };
  });
}

/** What an open move rolls is for all to see. An NPC's other numbers are the staff's. */
export function logResult(
  session: Session,
  actor: Actor,
  move: Move,
  result: OperationResult,
  said: Part[] = [],
): void {
  const secret = { actor_id: actor.id, visibility: "owner_and_staff" } as const;
  const checks = sealResults(session, actor, result).map((sealed): LoggedCheck => {
    const made = sealed.result;
    const isOpen = move.open && (!actor.npc || made.dice.length > 0);
    const inputs = session.game.checks.find(({ id }) => id === made.check)?.input ?? {};
    const hidden = isOpen ? [] : Object.keys(inputs);
    return { ...sealed, secrets: hidden.map((input) => ({ input, secret })) };
  });
  const summary = { text: result.summary, author: actor.author };
  const told = move.open ? summary : { secret, parts: [summary], otherwise: move.label };
  const kind = checks.some((check) => check.result.dice.length > 0) ? "roll" : "move";
  const parts = [named(actor), ": ", told, ...said];
  session.log.push({ kind, round: session.state.round, parts, checks });
}

/** Makes a move on an actor's snapshot, with the terms that a manager has set for it. */
export function makeMove(
  session: Session,
  actor: Actor,
  move: Move,
  given: Values,
  said: Part[] = [],
): OperationResult {
  const terms = move.by === "staff" ? {} : takeTerms(actor, move);
  const input = { ...given, ...terms };
  const request = { ...characterOf(session, actor), id: move.id, input, today: undefined };
  const result = runOperation(session.game, { ...request, kind: "moves" }, toolsOf(session));
  const before = actor.sheet;
  keepSheet(session, actor, result);
  logResult(session, actor, move, result, said);

  const results = sealResults(session, actor, result);
  const number = nextNumber(session);
  if (results.some((each) => each.result.dice.length > 0)) {
    const made = { move: move.id, input: seal(move.input, input, actor.author), results };
    actor.roll = { ...made, number, before, is_reroll: false, stale: false, taken: [] };
  }
  noteDue(session, { roll: number, actor_id: actor.id }, result.figures);
  if (result.ending) say(session, "status", named(actor), ": ", { strong: result.ending.label });
  return result;
}

export function ownMoves(table: Table, actor: Actor): Deed[] {
  const { game, state } = table;
  const facts = { ...characterOf(table, actor), today: undefined };
  const offers = listOffers(game, "moves", facts);
  const held = endingOf(table, actor) ?? (state.rolled ? AWAITS_CONTESTS : null);
  const moves = programOf(game).encounters.moves.filter(({ by }) => by !== "staff");
  return moves.map((move) => {
    const reasons = offers.filter(({ id }) => id === move.id).map(({ blocked }) => blocked);
    const own = formSchema(game, askedFields(table, actor, move), { mode: "form", facts });
    const says = saidField("What you do");
    return {
      action: move.id,
      label: move.label,
      description: move.description ?? "",
      form: { ...own, properties: { ...own.properties, says } },
      blocked: held ?? (reasons.includes(null) ? null : (reasons[0] ?? "It has no target.")),
      has_odds: rollsDice(game, move),
      run(session, given) {
        const input = only(move.input, given.input);
        const { checks } = makeMove(session, actor, move, input, quoted(given));
        // Without contests, a round is one declared action and its outcome.
        const isTurn = !game.encounters?.contests && checks.some(({ result }) => result.dice[0]);
        if (isTurn) session.state.round += 1;
      },
    };
  });
}

export function staffMoves(table: Table): Deed[] {
  const { game, state } = table;
  const target = form({ target_id: actorField(table, "For", state.actors) });
  const moves = programOf(game).encounters.moves.filter(({ by }) => by === "staff");
  return moves.map((move) => ({
    action: move.id,
    label: move.label,
    description: move.description ?? "",
    form: withFields(formSchema(game, move.input, { mode: "form" }), target),
    run(session, { input }) {
      makeMove(session, actorOf(session, input.target_id), move, only(move.input, input));
    },
  }));
}
