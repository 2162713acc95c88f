import { form, type Part, pickOne } from "../encounters/index.ts";
import { orRefusal, RuleError } from "../errors.ts";
import { formSchema } from "../fields/form-schema.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Fields } from "../format/field.ts";
import type { Declaration, Game } from "../format/game.ts";
import { boundedValues } from "../operations/hold.ts";
import { inputFields, listOffers } from "../operations/offers.ts";
import { type OperationResult, runOperation, type Tools } from "../operations/run.ts";
import { operationProgram, programOf } from "../program.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { sameValue, type Values } from "../values.ts";
import { rollsDice } from "./compile-rules.ts";
import { logResult, sealResults } from "./log-result.ts";
import { noteDue } from "./notes.ts";
import { characterOf, endingOf, readerOf, seal, shownCharacter } from "./sheets.ts";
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

/** Makes a move on an actor's snapshot, with the terms that a manager has set for it. */
export function makeMove(
  session: Session,
  actor: Actor,
  move: Move,
  given: Values,
  { said = [], afterDice = false }: { said?: Part[]; afterDice?: boolean } = {},
): OperationResult {
  const terms = move.by === "staff" ? {} : takeTerms(actor, move);
  const input = { ...given, ...terms };
  const reader = readerOf(session, actor);
  const request = { ...characterOf(session, actor), kind: "moves", id: move.id, input } as const;
  const tools = { ...toolsOf(session), afterDice };
  const result = runOperation(session.game, { ...request, reader, today: undefined }, tools);
  const before = actor.sheet;
  keepSheet(session, actor, result);
  logResult(session, actor, { ...request, open: move.open }, result, said);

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

/** Makes a move that dice have already called for, as far as the rules let it. It never refuses. */
export function imposeMove(session: Session, actor: Actor, move: Move, given: Values): void {
  const input = boundedValues(move.input, given);
  const secret = { actor_id: actor.id, visibility: "owner_and_staff" } as const;
  const made = orRefusal(() => makeMove(session, actor, move, input, { afterDice: true }));
  if (made instanceof RuleError) {
    const why = {
      secret,
      parts: [" ", { text: made.message, author: actor.author }],
      otherwise: "",
    };
    say(session, "move", named(actor), `: "${move.label}" could not be made.`, why);
  } else if (!sameValue(input, given)) {
    say(session, "move", named(actor), `: "${move.label}" went as far as it could.`);
  }
}

export function ownMoves(table: Table, actor: Actor): Deed[] {
  const { game, state } = table;
  const facts = { ...characterOf(table, actor), today: undefined };
  const options = { mode: "form", facts: shownCharacter(table, actor) } as const;
  const offers = listOffers(game, "moves", { ...facts, reader: readerOf(table, actor) });
  const held = endingOf(table, actor) ?? (state.rolled ? AWAITS_CONTESTS : null);
  const moves = programOf(game).encounters.moves.filter(({ by }) => by !== "staff");
  return moves.map((move) => {
    const reasons = offers.filter(({ id }) => id === move.id).map(({ blocked }) => blocked);
    const own = formSchema(game, askedFields(table, actor, move), options);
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
        const { checks } = makeMove(session, actor, move, input, { said: quoted(given) });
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
