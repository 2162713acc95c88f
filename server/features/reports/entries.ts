// The ledger as reports count it.

import { expressionBuilder, type SelectQueryBuilder, sql } from "kysely";
import { canSee, invalid } from "../../runtime/index.ts";
import type { Tables } from "../../store/index.ts";
import { currenciesEver, pastRules } from "../games/index.ts";
import { ledgerResource, withoutSecretEntries } from "../ledger/index.ts";
import { earns } from "../roster/index.ts";
import type { Measure, ReportRow } from "./api.ts";
import { column, type ReportRequest, sheetLink, withRecords } from "./report.ts";
import type { Week } from "./weeks.ts";

export type Entries = SelectQueryBuilder<Tables, "ledger", object>;

export const IS_EARNED = earns("ledger");

/** The one that was asked for, or the first. A hidden one is refused as an unknown one is. */
export async function currencyOf(question: ReportRequest): Promise<Measure> {
  const { game, viewer, currency } = question;
  const found = currenciesEver(game, await pastRules(question))
    .filter(({ visibility }) => canSee(viewer, visibility ?? "owner_and_staff"))
    .find(({ id }) => currency === undefined || id === currency);
  if (!found) throw invalid({ currency: `${game.label} has no such currency.` });
  return found;
}

/**
 * The entries that the viewer may see and that still stand. A reversal and what it took back both
 * drop out, so a mistake counts as neither earned nor spent, in whichever week it was put right.
 */
export async function standingEntries(question: ReportRequest): Promise<Entries> {
  const visible = await withoutSecretEntries(expressionBuilder<Tables, "ledger">(), question);
  const reversed = sql`select 1 from ledger as later where later.reverses_id = ledger.id`;
  return question.db
    .selectFrom("ledger")
    .where((eb) => eb.and(visible))
    .where("kind", "!=", "reversal")
    .where(sql<boolean>`not exists (${reversed})`);
}

export function ofWeek(entries: Entries, game: string, currency: string, week: Week): Entries {
  return entries
    .where((eb) => eb.and({ game, currency }))
    .where("created_at", ">=", week.start)
    .where("created_at", "<", week.end);
}

export const ENTRY_COLUMNS = [
  column("Character"),
  column("Amount", "number"),
  column("Source"),
  column("What"),
  column("When", "time"),
];

export async function* entryRows(
  question: ReportRequest,
  ids: { id: number }[],
): AsyncIterable<ReportRow> {
  for await (const [, entry] of withRecords(question, ledgerResource, ids)) {
    const { id, character_id, character_name, amount, kind_label, summary, created_at } = entry;
    const cells = [character_name, amount, kind_label, summary, created_at];
    yield { id, link: sheetLink(character_id, "ledger"), cells };
  }
}
