import type { Expression, SqlBool } from "kysely";
import { currencyVisibility, type Game, kindsOfSheet } from "../../engine/index.ts";
import type { Context, Where } from "../../runtime/index.ts";
import { currenciesEver, hasCurrency, type PastGame, pastRules } from "../games/index.ts";

function secretEntries(eb: Where<"ledger">, game: Game, past: PastGame[]): Expression<SqlBool>[] {
  const versions = past.filter((version) => version.game === game.id);
  return currenciesEver(game, past).flatMap(({ id, visibility }) => {
    const inCurrency = eb.and({ game: game.id, currency: id });
    if (visibility === "staff_only") return inCurrency;
    const isSecretIn = (version: PastGame): boolean =>
      currencyVisibility(version, id) === "staff_only";
    if (!versions.some(isSecretIn)) return [];
    // Reversals write entries under rules that lack the currency.
    const secretUnder = versions.filter((each) => isSecretIn(each) || !hasCurrency(each, id));
    const hashes = secretUnder.map(({ hash }) => hash);
    return eb.and([inCurrency, eb("rules_hash", "in", hashes)]);
  });
}

/** Leaves out each entry whose currency is staff only now, or was when the entry was written. */
export async function withoutSecretEntries(
  eb: Where<"ledger">,
  context: Context,
): Promise<Expression<SqlBool>[]> {
  if (context.viewer.staffView) return [];
  const past = await pastRules(context);
  const secrets = kindsOfSheet(context.rules).flatMap((game) => secretEntries(eb, game, past));
  return secrets.map((secret) => eb.not(secret));
}
