import { kindsOfSheet } from "../../../engine/index.ts";
import type { Cell, Context } from "../../../runtime/index.ts";
import type { CharacterRecord } from "../api.ts";
import { STATUS_LABELS } from "../change/lines.ts";
import { gameOf } from "../character.ts";

export function csv({ rules }: Context): Record<string, (record: CharacterRecord) => Cell> {
  const currencies = kindsOfSheet(rules).flatMap((game) => game.currencies);
  const balanceIn =
    (label: string) =>
    (record: CharacterRecord): Cell => {
      const currency = gameOf(rules, record.game).currencies.find((one) => one.label === label);
      return currency && record.balances[currency.id];
    };
  return {
    Id: ({ id }) => id,
    Name: ({ name }) => name,
    Game: ({ game }) => gameOf(rules, game).label,
    Player: ({ owner_name }) => owner_name,
    Status: ({ status }) => STATUS_LABELS[status],
    Created: ({ created_at }) => created_at,
    ...Object.fromEntries(currencies.map(({ label }) => [label, balanceIn(label)])),
  };
}
