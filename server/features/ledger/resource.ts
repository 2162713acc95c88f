import type { Expression, SqlBool } from "kysely";
import { kindsOfSheet } from "../../engine/index.ts";
import {
  type Context,
  defineResource,
  SYSTEM,
  searchIn,
  timeBound,
  type Where,
  withItsGroups,
} from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";
import { CAUSE_FIELDS, historyScope, loadChanges, type WithCause } from "../characters/index.ts";
import { currenciesEver, pastRules } from "../games/index.ts";
import { userNames } from "../users/index.ts";
import type { LedgerEntry } from "./api.ts";
import { withoutSecretEntries } from "./secrets.ts";

interface Links {
  character_name: string;
  owner_id: string;
  reversed_by_id: number | null;
}

interface EntryRow extends Row<"ledger">, WithCause, Links {
  currency_label: string;
}

async function linksOf(db: Db, ids: number[]): Promise<Map<number, Links>> {
  const links = new Map<number, Links>();
  for (const batch of batches(ids)) {
    const rows = await db
      .selectFrom("ledger")
      .innerJoin("characters", "characters.id", "ledger.character_id")
      .leftJoin("ledger as reversal", "reversal.reverses_id", "ledger.id")
      .select(["ledger.id", "characters.name as character_name", "characters.owner_id"])
      .select("reversal.id as reversed_by_id")
      .where("ledger.id", "in", batch)
      .execute();
    for (const { id, ...link } of rows) links.set(id, link);
  }
  return links;
}

async function load(rows: Row<"ledger">[], context: Context): Promise<EntryRow[]> {
  const { db, rules } = context;
  const past = await pastRules(context);
  const currencies = new Map(
    kindsOfSheet(rules).map((game) => [game.id, currenciesEver(game, past)]),
  );
  const changes = await loadChanges(
    db,
    rows.map((row) => row.change_id),
  );
  const links = await linksOf(
    db,
    rows.map(({ id }) => id),
  );
  const names = await userNames(
    db,
    rows.map((row) => row.actor_id),
  );
  return rows.map((row) => {
    const [change, link] = [changes.get(row.change_id), links.get(row.id)];
    if (!change || !link) throw new Error(`Ledger entry ${row.id} has no change or no character.`);
    const currency = currencies.get(row.game)?.find(({ id }) => id === row.currency);
    return {
      ...row,
      ...link,
      change,
      actor_name: names.get(row.actor_id) ?? SYSTEM.name,
      currency_label: currency?.label ?? row.currency,
    };
  });
}

async function scope(eb: Where<"ledger">, context: Context): Promise<Expression<SqlBool>> {
  return eb.and([historyScope(eb, context), ...(await withoutSecretEntries(eb, context))]);
}

export const ledgerResource = defineResource<"ledger", LedgerEntry, EntryRow>({
  name: "ledger",
  noun: "ledger entry",
  table: "ledger",
  permission: "signed_in",
  scope,
  load,
  fields: {
    public: {
      game: true,
      character_id: true,
      character_name: true,
      currency: true,
      currency_label: true,
      amount: true,
      ...CAUSE_FIELDS,
      change_id: true,
      event_id: true,
      reverses_id: true,
      reversed_by_id: true,
      created_at: true,
      rules_hash: true,
    },
  },
  filters: {
    game: withItsGroups("game"),
    character_id: "character_id",
    currency: "currency",
    amount: "amount",
    kind: "kind",
    change_id: "change_id",
    event_id: "event_id",
    reverses_id: "reverses_id",
    actor_id: "actor_id",
    from: timeBound("created_at", ">="),
    to: timeBound("created_at", "<="),
    q: {
      where: (text, eb) =>
        eb(
          "character_id",
          "in",
          eb
            .selectFrom("characters")
            .select("characters.id")
            .where(searchIn("name_key").where(text)),
        ),
    },
  },
  sorts: { created_at: "id", amount: "amount", currency: "currency" },
  defaultSort: ["id", "DESC"],
  csv: () => ({
    Entry: ({ id }) => id,
    When: ({ created_at }) => created_at,
    Character: ({ character_name }) => character_name,
    Currency: ({ currency_label }) => currency_label,
    Amount: ({ amount }) => amount,
    Kind: ({ kind_label }) => kind_label,
    What: ({ summary }) => summary,
    By: ({ actor_name }) => actor_name,
    Reason: ({ reason }) => reason,
    Reverses: ({ reverses_id }) => reverses_id,
    "Reversed by": ({ reversed_by_id }) => reversed_by_id,
    Rules: ({ rules_hash }) => rules_hash,
  }),
});
