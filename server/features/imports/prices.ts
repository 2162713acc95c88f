import {
  asList,
  type Field,
  type Fields,
  flatResult,
  type Game,
  givenDice,
  isValues,
  labelOf,
  mapEntries,
  member,
  orRefusal,
  RuleError,
  runCheck,
  type Sheet,
  sheetFields,
  type Value,
  type Values,
  type Violation,
} from "../../engine/index.ts";

/** A field as a file must give it: what the rules price in a list's records may be left out. */
export function withoutNeedOfPrices(list: Field): Field {
  if (list.type !== "list" || list.of.type !== "record") return list;
  const fields = mapEntries(list.of.fields, (field) =>
    field.type === "number" && field.priced_by ? { ...field, optional: true } : field,
  );
  return { ...list, of: { ...list.of, fields } };
}

function priceOf(game: Game, check: string, name: string, record: Values): Value | RuleError {
  const asked = game.checks.find(({ id }) => id === check)?.input ?? {};
  const input = Object.fromEntries(Object.entries(record).filter(([id]) => id in asked));
  return orRefusal(() => flatResult(runCheck(game, check, input, givenDice([])))[name]);
}

/** Fills in each figure that is `priced_by` a check, and says where the file has another. */
export function priceSheet(game: Game, given: Sheet): { sheet: Sheet; violations: Violation[] } {
  const violations: Violation[] = [];

  function priced(fields: Fields, record: Values, path: string, title: string): Values {
    const prices: Values = {};
    for (const [name, field] of Object.entries(fields)) {
      if (field.type !== "number" || !field.priced_by) continue;
      const complain = (message: string): void => {
        violations.push({
          rule: "price",
          field: `${path}.${name}`,
          message: `${title}: ${message}`,
        });
      };
      const [price, written] = [priceOf(game, field.priced_by, name, record), member(record, name)];
      if (price instanceof RuleError) complain(price.message);
      else if (written === undefined || written === price) prices[name] = price;
      else
        complain(
          `${labelOf(field, name)} is ${price} by the rules, not ${written}. Correct its parts, or leave this empty.`,
        );
    }
    return { ...record, ...prices };
  }

  const sheet = mapEntries(given, (value, id) => {
    const list = sheetFields(game)[id];
    if (list?.type !== "list" || list.of.type !== "record") return value;
    const { fields } = list.of;
    return asList(value)
      .filter(isValues)
      .map((record, index) =>
        priced(fields, record, `${id}.${index}`, `${labelOf(list, id)} ${index + 1}`),
      );
  });
  return { sheet, violations };
}
