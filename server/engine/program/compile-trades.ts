import { orRefusal } from "../errors.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { iteration } from "../formula/lambda.ts";
import type { Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { NONE, type ValueType } from "../formula/types.ts";
import type { Value } from "../values.ts";
import { checkKnown } from "./compile-follow-up.ts";
import type { SheetProgram } from "./compile-sheet.ts";

/** By field: whether an entry of it can go. */
export type TradableFields = Map<string, (entry: Value) => boolean>;

function entryType(field: Field, type: ValueType | undefined): ValueType | undefined {
  if (field.type === "number") return NONE;
  if (field.type === "map" && field.of.type === "number" && type?.kind === "map") {
    return { kind: "row", table: type.table };
  }
  const isGoods = field.type === "list" && ["choice", "record"].includes(field.of.type);
  return isGoods && type?.kind === "list" ? type.of : undefined;
}

export function compileTrades(
  game: Game,
  sheet: SheetProgram,
  base: Scope,
  site: Site,
): TradableFields {
  const { currencies = [], fields = {}, retired } = game.trades ?? {};
  const tradables: TradableFields = new Map();
  for (const [place, id] of currencies.entries()) {
    const at = site.at("currencies", place);
    const currency = game.currencies.find((each) => each.id === id);
    checkKnown(
      id,
      game.currencies.map((each) => each.id),
      "currency",
      at,
    );
    if (currency?.events_only) at.report(`Only events grant ${currency.label}.`);
    if (currency?.visibility === "staff_only")
      at.report("Players cannot trade what only staff see.");
  }
  for (const [id, source] of Object.entries(fields)) {
    const [at, field] = [site.at("fields", id), sheet.fields[id]];
    checkKnown(id, Object.keys(sheet.fields), "field", at);
    const valueType = field && entryType(field, sheet.types[id]);
    if (field && !valueType) {
      at.report(
        "Only a number, a map of numbers, or a list of choices or records can change hands.",
      );
    }
    if (field?.visibility === "staff_only") at.report("Players cannot trade what only staff see.");
    if (!valueType || source.retired || retired) continue;
    const each = iteration(base, { valueType, keyType: NONE }, ["it"]);
    const when = at.condition(source.when, each.scope);
    tradables.set(id, (entry) => {
      each.enter([entry, 0]);
      return orRefusal(() => when.run(createEnv({}))) === true;
    });
  }
  return tradables;
}
