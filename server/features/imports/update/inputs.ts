import { uniqWith } from "es-toolkit";
import {
  type Field,
  formSchema,
  type Game,
  inputFields,
  isRequired,
  isValues,
  member,
  sameValue,
  type Value,
  type Values,
} from "../../../engine/index.ts";
import { schemaErrors } from "../../../runtime/index.ts";
import { withoutIds } from "../../../spreadsheet/index.ts";
import { keptSchema } from "../../games/index.ts";
import type { SheetDifference } from "./differences.ts";

/** How many ways of filling in one correction are tried, with names and again without. */
const MAX_TRIES = 40;

/** The entry that is added or removed, or else what holds the value that changes. */
function recordOf({ kind, value, holder }: SheetDifference): Values {
  return kind !== "change" && isValues(value) ? value : holder;
}

/** All that the difference says, the likeliest first. */
function valuesIn(difference: SheetDifference): Value[] {
  const { kind, path, value, before, holder } = difference;
  const names = path.filter((step) => typeof step === "string");
  const gap = typeof value === "number" ? value - Number(before ?? 0) : undefined;
  const amounts = kind === "change" && gap !== undefined ? [gap, -gap] : [];
  const parts = isValues(value) ? Object.values(value) : [];
  const whole = holder[names.at(-1) ?? ""];
  return [value, ...parts, ...amounts, whole, holder].filter((it) => it !== undefined);
}

function entryIn({ kind, path, value }: SheetDifference): Value {
  const step = path.find((it) => typeof it !== "string");
  return step?.id ?? (kind === "change" ? undefined : member(value, "id"));
}

function optionsFor(
  difference: SheetDifference,
  [name, field]: [string, Field],
  fits: (value: Value) => boolean,
  byName: boolean,
): Value[] {
  const none = isRequired(field) ? [] : [undefined];
  if (field.type === "entry") {
    const id = field.list === difference.path[0] ? entryIn(difference) : undefined;
    return id === undefined ? none : [id, ...none];
  }
  const record = recordOf(difference);
  if (byName && Object.hasOwn(record, name) && fits(withoutIds(field, record[name]))) {
    return [withoutIds(field, record[name])];
  }
  // A choice may say where the value goes, as a stat or a track does. A flag may mean "clear it".
  const places = field.type === "choice" ? difference.path.toReversed() : [];
  const given = valuesIn(difference).map((value) => withoutIds(field, value));
  const fitting = uniqWith([...given, ...places].filter(fits), sameValue);
  return [...fitting, ...none, ...(field.type === "flag" ? [true] : [])];
}

function combinations(options: [string, Value[]][]): Values[] {
  let inputs: Values[] = [{}];
  for (const [name, values] of options) {
    const filled = values.flatMap((value) =>
      inputs.map((input) => (value === undefined ? input : { ...input, [name]: value })),
    );
    inputs = filled.slice(0, MAX_TRIES);
  }
  return inputs;
}

/**
 * The ways to fill in a correction from one difference. At first an input takes the wanted value of
 * the same name, where there is one. Nothing here knows what an input means: the result decides.
 */
export function inputsFor(game: Game, correction: string, difference: SheetDifference): Values[] {
  const fields = Object.entries(inputFields(game, "corrections", correction, "staff"));
  const inputs = [true, false].flatMap((byName) =>
    combinations(
      fields.map(([name, field]) => {
        const schema = keptSchema(game, `correction ${correction} input ${name}`, () =>
          formSchema(game, { [name]: field }, { mode: "stored" }),
        );
        const fits = (value: Value): boolean =>
          Object.keys(schemaErrors(schema, { [name]: value })).length === 0;
        return [name, optionsFor(difference, [name, field], fits, byName)];
      }),
    ),
  );
  return uniqWith(inputs, sameValue);
}
