import { type Departure, type Entrant, form, pick, type WriteBack } from "../encounters/index.ts";
import { orRefusal, RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { runOperation } from "../operations/run.ts";
import { programOf } from "../program.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { applyEdit } from "../sheet/edits.ts";
import { fitTracks } from "../sheet/standing.ts";
import { carriedEdits } from "./carry.ts";
import { characterOf, seal } from "./sheets.ts";
import { actorOf, type Session, type Table } from "./state.ts";

export function joinForm(game: Game): FormSchema {
  const sides = Object.entries(game.encounters?.contests?.sides ?? {});
  const choices = sides.map(([id, { label }]) => ({ id, label }));
  return form({}, choices.length > 0 ? { side: pick("Side", choices) } : {});
}

export function join({ game, state }: Session, entrant: Entrant): void {
  const { id, npc, author, balances, input } = entrant;
  const sides = Object.keys(game.encounters?.contests?.sides ?? {});
  const side = sides.find((each) => each === input.side) ?? sides.at(npc ? -1 : 0) ?? null;
  const sheet = seal(programOf(game).sheet.fields, entrant.sheet, author);
  const fresh = { roll: null, intent: null, terms: {} };
  state.actors.push({ id, npc, author, side, balances, sheet, joined: sheet, ...fresh });
}

export function writeBack(table: Table, id: string, departure: Departure): WriteBack {
  const { game } = table;
  const { character, today, newId } = departure;
  const actor = actorOf(table, id);
  const was = characterOf(table, actor, actor.joined).sheet;
  const is = characterOf(table, actor).sheet;
  const carried = carriedEdits(game, [was, is], character, newId);
  const { balances } = character;
  const fitted = fitTracks(game, { balances, sheet: carried.reduce(applyEdit, character.sheet) });
  const edits = [...carried, ...fitted.edits];

  const closing = game.encounters?.closing_move;
  if (!closing) return { edits, dead: false };
  const request = { sheet: fitted.sheet, balances, today, kind: "moves", id: closing } as const;
  // One whom the closing move does not fit still leaves.
  const closed = orRefusal(() => runOperation(game, request, { newId }));
  return { edits: closed instanceof RuleError ? edits : [...edits, ...closed.edits], dead: false };
}
