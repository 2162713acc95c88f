import { rowsOf } from "../../display/describe.ts";
import { applyEdit, readAt, type SheetEdit } from "../../edits.ts";
import type { Departure, WriteBack } from "../../encounters/index.ts";
import { orRefusal, RuleError } from "../../errors.ts";
import type { Game } from "../../format/game.ts";
import { runOperation } from "../../operations/run.ts";
import { type CharacterState, findEnding, fitTracks, trackSizes } from "../../sheet/standing.ts";
import { member, sameValue } from "../../values.ts";
import { hasAny } from "../conditions.ts";
import { characterOf } from "../sheets.ts";
import { actorOf, type Stage } from "../stage.ts";
import type { Actor } from "../state.ts";
import { type Carried, carriedChanges } from "./carry.ts";
import { harmDirection } from "./harm.ts";
import { areLinked } from "./links.ts";

function edited(character: CharacterState, edits: SheetEdit[]): CharacterState {
  return { balances: character.balances, sheet: edits.reduce(applyEdit, character.sheet) };
}

function editsOf(changes: Carried[]): SheetEdit[] {
  return changes.flatMap(({ edit }) => edit ?? []);
}

function fieldOf({ path }: Carried): string {
  return String(path[0]);
}

/** Where a changed track has more marks than boxes, the kinds that are listed first give way. */
function overflow(game: Game, before: CharacterState, edits: SheetEdit[]): SheetEdit[] {
  const after = edited(before, edits);
  const sizes = trackSizes(game, after);
  return game.sheet.flatMap((field) => {
    const { id } = field;
    if (field.type !== "track" || !field.marks) return [];
    if (!edits.some(({ path }) => path[0] === id)) return [];
    const marks = rowsOf(game, field.marks);
    const count = ({ sheet }: CharacterState, mark: string): number =>
      Number(member(sheet[id], mark) ?? 0);
    // A track that newer rules made too small keeps as many marks as it had.
    const held = marks.reduce((sum, mark) => sum + count(before, mark.id), 0);
    let room = Math.max(sizes[id] ?? Infinity, held);
    return marks.toReversed().flatMap((mark): SheetEdit[] => {
      const excess = Math.max(0, count(after, mark.id) - room);
      room -= count(after, mark.id) - excess;
      return excess > 0 ? [{ op: "add", path: [id, mark.id], amount: -excess }] : [];
    });
  });
}

/** The edits that make these changes, and keep each track within its size. */
function fitted(game: Game, changes: Carried[], departure: Departure): SheetEdit[] {
  const { character, survivable } = departure;
  const carried = survivable?.(editsOf(changes)) ?? editsOf(changes);
  const edits = [...carried, ...overflow(game, character, carried)];
  return [...edits, ...fitTracks(game, edited(character, edits), character).edits];
}

function isHarm(game: Game, change: Carried, character: CharacterState): boolean {
  return harmDirection(game, fieldOf(change), character) === change.direction;
}

/** The changes that cannot be made in full, and may have been the price of others. */
function unpaid(game: Game, changes: Carried[], departure: Departure): Carried[] {
  const { character } = departure;
  const wanted = edited(character, editsOf(changes)).sheet;
  const possible = edited(character, fitted(game, changes, departure)).sheet;
  return changes.filter((change) => {
    const { path, direction, isCut } = change;
    const mayBePrice = (harmDirection(game, fieldOf(change), character) ?? direction) === direction;
    return mayBePrice && (isCut || !sameValue(readAt(wanted, path), readAt(possible, path)));
  });
}

/** Leaves out a price that the sheet can no longer pay, with what it bought. Harm always stays. */
function paidFor(game: Game, actor: Actor, changes: Carried[], departure: Departure): Carried[] {
  const prices = unpaid(game, changes, departure);
  const mayGo = changes.filter(
    (change) => change.edit && !isHarm(game, change, departure.character),
  );
  const isPriceOf = (price: Carried, change: Carried): boolean =>
    price !== change && areLinked(actor, fieldOf(price), fieldOf(change));
  const owed = mayGo.filter((change) => prices.some((price) => isPriceOf(price, change)));
  const spared = prices.filter(
    (price) =>
      price.isCut && mayGo.includes(price) && owed.some((change) => isPriceOf(price, change)),
  );
  return changes.filter((change) => !owed.includes(change) && !spared.includes(change));
}

/** One whom the closing move does not fit still leaves. */
function closingEdits(game: Game, leaving: CharacterState, departure: Departure): SheetEdit[] {
  const id = game.encounters?.closing_move;
  if (!id) return [];
  const request = { ...leaving, today: departure.today, kind: "moves", id } as const;
  const closed = orRefusal(() => runOperation(game, request, { newId: departure.newId }));
  return closed instanceof RuleError ? [] : closed.edits;
}

export function writeBackOf(stage: Stage, id: string, departure: Departure): WriteBack {
  const { game, risk } = stage;
  const { character } = departure;
  const actor = actorOf(stage, id);
  const copy = characterOf(stage, actor);
  const was = characterOf(stage, actor, actor.joined).sheet;
  const changes = carriedChanges([was, copy.sheet], { ...departure, game, sheet: character.sheet });
  if (!risk.injuries) {
    // A character can be in many such encounters, and would spend the same thing in each.
    const harm = changes.filter((change) => isHarm(game, change, character));
    return { edits: fitted(game, harm, departure), dead: false };
  }

  const kept = paidFor(game, actor, changes, departure);
  const carried = fitted(game, kept, departure);
  const edits = [...carried, ...closingEdits(game, edited(character, carried), departure)];
  // A sheet that still meets the ending ends by itself. One that recovered meanwhile is too late.
  const died = risk.death === true && hasAny(stage, actor, "dead");
  const dead = died && !findEnding(game, edited(character, edits));
  return { edits, dead, unpaid: kept.length < changes.length };
}
