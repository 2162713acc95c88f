import {
  asList,
  type CharacterState,
  completeSheet,
  type Game,
  isValues,
  member,
  type Sheet,
  type Values,
} from "../../engine/index.ts";
import { paidFromInFormat1 } from "../../store/index.ts";

/** A number in a list's records that says how much of some pools each record used up. */
interface Payment {
  list: string;
  name: string;
  /** Number fields of the sheet, whose `start` counts the list. */
  pools: string[];
}

function paymentsIn(game: Game): Payment[] {
  return game.sheet.flatMap((list) => {
    if (list.type !== "list" || list.of.type !== "record") return [];
    return Object.entries(list.of.fields).flatMap(([name, field]) => {
      if (field.type !== "number") return [];
      const pools = field.paid_from ?? paidFromInFormat1(game.id, list.id, name);
      return pools ? [{ list: list.id, name, pools }] : [];
    });
  });
}

function numberAt(values: Values, name: string): number {
  const value = member(values, name);
  return typeof value === "number" ? value : 0;
}

/** The list's records, where each that `given` left open takes its share of what the pools lack. */
function withShares(
  game: Game,
  { sheet, balances }: CharacterState,
  given: Sheet,
  { list, name, pools }: Payment,
): Values[] {
  const records = asList(sheet[list]).filter(isValues);
  const written = asList(given[list]).map((record) => member(record, name) !== undefined);
  const shares = records.map((record, index) => (written[index] ? numberAt(record, name) : 0));

  for (const pool of pools) {
    const startWith = (held: Values[]): number =>
      numberAt(completeSheet(game, { ...sheet, [list]: held, [pool]: undefined }, balances), pool);
    const full = startWith([]);
    const uses = records.map((record) => full - startWith([record]));
    const accounted = shares.filter((_share, index) => written[index] && uses[index] !== 0);
    let lacking = accounted.reduce((left, share) => left - share, full - numberAt(sheet, pool));
    for (const [index, use] of uses.entries()) {
      if (written[index]) continue;
      const share = Math.max(0, Math.min(use, lacking));
      shares[index] = (shares[index] ?? 0) + share;
      lacking -= share;
    }
  }
  return records.map((record, index) => ({ ...record, [name]: shares[index] }));
}

/**
 * Fills in each figure that is `paid_from` pools and that the file left out. Without it, a record
 * would use points up and not say so, and a refund or a correction would go wrong.
 */
export function withPayments(game: Game, state: CharacterState, given: Sheet): CharacterState {
  const sheet = { ...state.sheet };
  for (const payment of paymentsIn(game)) {
    if (asList(given[payment.list]).length === 0) continue;
    sheet[payment.list] = withShares(game, { ...state, sheet }, given, payment);
  }
  return { ...state, sheet };
}
