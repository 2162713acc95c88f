import { findGame, type Game, kindsOfSheet, sheetFields } from "../../../engine/index.ts";
import type { Cell, Context, ListQuery } from "../../../runtime/index.ts";
import { CHARACTER_HEADINGS, exportedCell, sheetColumns } from "../../../spreadsheet/index.ts";
import { gameOf } from "../../games/index.ts";
import type { CharacterRecord } from "../api.ts";
import { STATUS_LABELS } from "../change/lines.ts";

type Columns = Record<string, (record: CharacterRecord) => Cell>;

function balanceColumns({ rules }: Context): Columns {
  const currencies = kindsOfSheet(rules).flatMap((game) => game.currencies);
  const balanceIn =
    (label: string) =>
    (record: CharacterRecord): Cell => {
      const currency = gameOf(rules, record.game).currencies.find((one) => one.label === label);
      return currency && record.balances[currency.id];
    };
  return Object.fromEntries(currencies.map(({ label }) => [label, balanceIn(label)]));
}

/** The record holds only what the viewer may see, so anything else is an empty cell. */
function fieldColumns({ rules, viewer }: Context, game: Game): Columns {
  const columns = sheetColumns(rules, game).filter(({ id, path: [root = ""], inExport }) => {
    const isSecret = sheetFields(game)[root]?.visibility === "staff_only";
    return inExport && id !== "name" && (viewer.staffView || !isSecret);
  });
  return Object.fromEntries(
    columns.map((it) => [it.label, ({ sheet }) => exportedCell(game, it, sheet)]),
  );
}

/** Games have different sheets, so only a list of one game holds them. */
export function csv(context: Context, filter: ListQuery["filter"]): Columns {
  const { rules } = context;
  const [gameId, otherGame] = [filter?.game].flat();
  const game = otherGame === undefined ? findGame(rules, String(gameId)) : undefined;
  const { id, game: ofGame, owner, status, created, version } = CHARACTER_HEADINGS;
  const listed: Columns = {
    [id.label]: (record) => record.id,
    Name: (record) => record.name,
    [ofGame.label]: (record) => gameOf(rules, record.game).label,
    [owner.label]: (record) => record.owner_name,
    [status.label]: (record) => STATUS_LABELS[record.status],
    [created.label]: (record) => record.created_at,
    ...balanceColumns(context),
  };
  if (!game) return listed;
  return { ...listed, ...fieldColumns(context, game), [version.label]: (record) => record.version };
}
