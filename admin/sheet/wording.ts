import { type Balances, describeValue, type Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";

/** "4 DP, 1 Strife", for the currencies that are given. */
export function amountsInWords(game: Game, amounts: Balances): string {
  return game.currencies
    .filter(({ id }) => amounts[id] !== undefined)
    .map(({ id, label }) => `${amounts[id]} ${label}`)
    .join(", ");
}

/** What a character is in a word or two: the choices that stand in the same section as its name. */
export function epithetOf(game: Game, { sheet }: CharacterRecord): string {
  const section = game.sheet.find(({ id }) => id === "name")?.section;
  return game.sheet
    .filter((field) => field.type === "choice" && field.section === section && sheet[field.id])
    .map((field) => describeValue(game, field, sheet[field.id]))
    .join(", ");
}
