import { boundsOf } from "../fields/limits.ts";
import { normalize, normalizeFields } from "../fields/normalize.ts";
import { isReadable } from "../fields/readable.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { GIVEN } from "../program/monster.ts";
import { completeSheet, sheetFields } from "../sheet/create.ts";
import type { CharacterState } from "../sheet/standing.ts";
import { splitStored } from "../sheet/stored.ts";
import { type Balances, mapEntries, type Values } from "../values.ts";

function isDate(field: Field): boolean {
  return field.type === "number" && field.display === "day";
}

function isPlainTrack(field: Field): boolean {
  return field.type === "track" && !field.marks;
}

/** An NPC pays for nothing, so its records need no dates, no private accounts and no prices. */
function relaxed(field: Field): Field {
  if (isPlainTrack(field) && field.start !== undefined) {
    return { ...field, optional: true, description: "Leave it empty for the usual start." };
  }
  if (field.type !== "list" || field.of.type !== "record") return field;
  const parts = Object.entries(field.of.fields).filter(
    ([, part]) => !isDate(part) && !part.visibility,
  );
  const fields = mapEntries(Object.fromEntries(parts), (part) =>
    part.type === "number" && !part.optional ? { default: boundsOf(part).min, ...part } : part,
  );
  return { ...field, of: { ...field.of, fields } };
}

/**
 * What staff fill in for an NPC. Unless monsters have a sheet of their own, it is a character's,
 * without its story and what starts by itself, tracks apart.
 */
export function statBlockFields(game: Game): Fields {
  if (game.monster) return { name: sheetFields(game).name as Field, ...game.monster };
  const asked = Object.entries(sheetFields(game)).filter(
    ([id, field]) =>
      id === "name" ||
      ((field.start === undefined || isPlainTrack(field)) &&
        field.type !== "text" &&
        !isDate(field) &&
        !field.retired),
  );
  return mapEntries(Object.fromEntries(asked), relaxed);
}

export function noBalances(game: Game): Balances {
  return Object.fromEntries(game.currencies.map(({ id }) => [id, 0]));
}

/** A whole sheet for one NPC. */
export function npcFrom(game: Game, stored: Values): CharacterState {
  const block = splitStored(game, stored).sheet;
  const given = Object.entries(sheetFields(game)).filter(([id]) => block[id] !== undefined);
  const balances = noBalances(game);
  let entries = 0;
  const sheet = normalizeFields(Object.fromEntries(given), block, () => `entry-${++entries}`);
  for (const { id } of game.derived) {
    const field = game.monster?.[id];
    const value = field && isReadable(field, stored[id]) ? normalize(field, stored[id]) : undefined;
    if (value !== undefined) sheet[GIVEN] = { ...(sheet[GIVEN] as Values), [id]: value };
  }
  return { sheet: completeSheet(game, sheet, balances), balances };
}
