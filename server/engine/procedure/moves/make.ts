import { pickBy } from "es-toolkit";
import { formSchema } from "../../display/form-schema.ts";
import { form, type Part, pickOne, withFields } from "../../encounters/index.ts";
import { orRefusal, RuleError } from "../../errors.ts";
import { saidField } from "../../follow-ups/offers.ts";
import type { Fields } from "../../format/field.ts";
import type { Declaration, Game } from "../../format/game.ts";
import type { ValueType } from "../../formula/types.ts";
import { boundedValues } from "../../operations/hold.ts";
import { inputFields, listOffers } from "../../operations/offers.ts";
import {
  type OperationRequest,
  type OperationResult,
  runOperation,
  type Tools,
} from "../../operations/run.ts";
import { operationProgram } from "../../program/index.ts";
import type { FormSchema } from "../../rules/json-schema.ts";
import { sameValue, type Values } from "../../values.ts";
import { rollsDice } from "../compile/moves.ts";
import { noteDue } from "../notes.ts";
import { seal } from "../seal.ts";
import {
  characterOf,
  endingOf,
  keepSheet,
  readerOf,
  shownCharacter,
  workedOutOnce,
} from "../sheets.ts";
import {
  AWAITS_CONTESTS,
  actorOf,
  type LiveStage,
  named,
  nextNumber,
  type Playable,
  quoted,
  type Stage,
  say,
} from "../stage.ts";
import type { Actor } from "../state.ts";
import { claimTurn, nextRound, whyCannotAct, whyNotItsTurn } from "../turns.ts";
import { logResult, sealResults } from "./log-result.ts";

type Move = Declaration<"moves">;

export function moveOf(game: Game, id: string): Move {
  return operationProgram(game, "moves", id).source;
}

export function inputTypes(game: Game, id: string): Record<string, ValueType> {
  return operationProgram(game, "moves", id).input.fields;
}

export function toolsOf(live: LiveStage, afterDice = false): Tools & Pick<LiveStage, "dice"> {
  const { dice, unwatched } = live;
  return { dice, newId: () => `new-${nextNumber(live)}`, unwatched, afterDice };
}

/** A move on an actor's copy of its sheet. */
export function requestFor(
  stage: Stage,
  actor: Actor,
  id: string,
  input: Values,
  reader = readerOf(stage, actor),
): OperationRequest {
  const { sheet, balances } = characterOf(stage, actor);
  return { kind: "moves", id, input, sheet, balances, reader, today: undefined };
}

export function actorField({ nameOf }: Stage, title: string, actors: Actor[]): FormSchema {
  return pickOne(
    title,
    actors.map(({ id }) => ({ id, label: nameOf(id) })),
  );
}

/** Only a manager acts for an NPC, so it is asked for everything. */
export function askedFields({ game }: Stage, actor: Actor, move: Move): Fields {
  return actor.npc ? (move.input ?? {}) : inputFields(game, "moves", move.id, "player");
}

export function only(fields: Fields | undefined, values: Values): Values {
  return pickBy(values, (_value, name) => fields?.[name] !== undefined);
}

/** Uses up the terms that this move asks for. */
export function takeTerms(actor: Actor, { input = {} }: Move): Values {
  const taken = only(input, actor.terms);
  if (Object.keys(taken).length === 0) return taken;
  actor.terms = Object.fromEntries(Object.entries(actor.terms).filter(([name]) => !input[name]));
  return taken;
}

/** Makes a move on an actor's snapshot, with the terms that a manager has set for it. */
export function makeMove(
  live: LiveStage,
  actor: Actor,
  move: Move,
  given: Values,
  { said = [], afterDice = false }: { said?: Part[]; afterDice?: boolean } = {},
): OperationResult {
  const terms = move.by === "staff" ? {} : takeTerms(actor, move);
  const input = Object.keys(terms).length > 0 ? { ...given, ...terms } : given;
  const request = requestFor(live, actor, move.id, input);
  const workOut = (): OperationResult => runOperation(live.game, request, toolsOf(live, afterDice));
  const result =
    live.unwatched && !rollsDice(live.game, move)
      ? workedOutOnce(live, actor, JSON.stringify([move.id, input, afterDice]), workOut)
      : workOut();
  const before = actor.sheet;
  keepSheet(live, actor, result.sheet);
  logResult(live, actor, { open: move.open, ...request }, result, said);

  const results = sealResults(live, actor, result);
  const number = nextNumber(live);
  if (results.some((each) => each.result.dice.length > 0)) {
    const sealed = seal(inputTypes(live.game, move.id), input, actor.author);
    actor.roll = {
      move: move.id,
      input: sealed,
      results,
      number,
      before,
      is_reroll: false,
      stale: false,
      taken: [],
    };
    live.mayRefuse = false;
  }
  noteDue(live, { roll: number, actor_id: actor.id }, result.figures);
  if (result.ending) say(live, "status", named(actor), ": ", { strong: result.ending.label });
  return result;
}

/** Makes a move that dice have already called for, as far as the rules let it. It never refuses. */
export function imposeMove(live: LiveStage, actor: Actor, move: Move, given: Values): void {
  const input = boundedValues(move.input, given);
  const secret = { actor_id: actor.id, visibility: "owner_and_staff" } as const;
  const made = orRefusal(() => makeMove(live, actor, move, input, { afterDice: true }));
  if (made instanceof RuleError) {
    const why = {
      secret,
      parts: [" ", { text: made.message, author: actor.author }],
      otherwise: "",
    };
    say(live, "move", named(actor), `: "${move.label}" could not be made.`, why);
  } else if (!sameValue(input, given)) {
    say(live, "move", named(actor), `: "${move.label}" went as far as it could.`);
  }
}

function whyNoMoves(stage: Stage, actor: Actor): string | null {
  const held = endingOf(stage, actor)?.label ?? (stage.state.rolled ? AWAITS_CONTESTS : null);
  if (held || !stage.game.encounters?.turns) return held;
  return whyCannotAct(stage, actor) ?? whyNotItsTurn(stage, actor);
}

export function* ownMoves(stage: Stage, actor: Actor): Generator<Playable> {
  const { game, rules } = stage;
  const { turns, contests } = game.encounters ?? {};
  let offers: ReturnType<typeof listOffers> | undefined;
  for (const move of rules.moves.filter(({ by }) => by !== "staff")) {
    yield {
      action: move.id,
      blocked: whyNoMoves(stage, actor),
      show() {
        const facts = {
          ...characterOf(stage, actor),
          today: undefined,
          reader: readerOf(stage, actor),
        };
        offers ??= listOffers(game, "moves", facts);
        const reasons = offers.filter(({ id }) => id === move.id).map(({ blocked }) => blocked);
        const own = formSchema(game, askedFields(stage, actor, move), {
          mode: "form",
          facts: shownCharacter(stage, actor),
        });
        return {
          label: move.label,
          description: move.description ?? "",
          form: { ...own, properties: { ...own.properties, says: saidField("What you do") } },
          blocked: reasons.includes(null) ? null : (reasons[0] ?? "It has no target."),
          has_odds: rollsDice(game, move),
        };
      },
      run(live, given) {
        claimTurn(live, actor);
        const input = only(move.input, given.input);
        const { checks } = makeMove(live, actor, move, input, { said: quoted(given) });
        // Without turns or contests, a round is one declared action and its outcome.
        if (!turns && !contests && checks.some(({ result }) => result.dice[0])) nextRound(live);
      },
    };
  }
}

export function* staffMoves(stage: Stage): Generator<Playable> {
  for (const move of stage.rules.moves.filter(({ by }) => by === "staff")) {
    yield {
      action: move.id,
      show: () => ({
        label: move.label,
        description: move.description ?? "",
        form: withFields(
          formSchema(stage.game, move.input, { mode: "form" }),
          form({ target_id: actorField(stage, "For", stage.state.actors) }),
        ),
      }),
      run(live, { input }) {
        makeMove(live, actorOf(live, input.target_id), move, only(move.input, input));
      },
    };
  }
}
