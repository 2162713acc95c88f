import type { Game } from "../../server/engine/index.ts";
import type { Scene } from "../../server/features/scenes/api.ts";

const NAMES = new Intl.ListFormat("en");

export function castOf({ participants }: Scene): string {
  const playing = participants.filter(({ status }) => status !== "dropped");
  return NAMES.format(playing.map(({ name }) => name));
}

/** An amount of the currency that the game's scenes pay, such as "3 XP". */
export function inCurrency(game: Game, amount: number): string {
  const currency = game.currencies.find(({ id }) => id === game.scenes?.currency);
  return `${amount} ${currency?.label ?? ""}`.trim();
}

/** A date in the game's zone, such as a week's Monday, which the viewer's own must not shift. */
export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}
