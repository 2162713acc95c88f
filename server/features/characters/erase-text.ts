import { rewordResult } from "../../engine/encounters/index.ts";
import {
  asList,
  type Field,
  type Fields,
  type Game,
  holdsText,
  isValues,
  type MadeCheck,
  mapEntries,
  type SheetEdit,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { ERASED } from "../../runtime/index.ts";

/** A value whose field has left the rules may be anything, so all its text goes. */
function eraseValue(field: Field | undefined, value: Value): Value {
  if (typeof value === "string") return !field || field.type === "text" ? ERASED : value;
  if (field?.type === "track") return value;
  const inner = field && "of" in field ? field.of : undefined;
  if (Array.isArray(value)) return asList(value).map((entry) => eraseValue(inner, entry));
  if (!isValues(value)) return value;
  if (field?.type === "record") return eraseText(field.fields, value);
  return mapEntries(value, (entry) => eraseValue(inner, entry));
}

/** The same values, with every text that a person typed erased. */
export function eraseText(fields: Fields, values: Values): Values {
  return mapEntries(values, (value, name) =>
    name === "id" ? value : eraseValue(fields[name], value),
  );
}

function fieldAt(fields: Fields, path: SheetEdit["path"]): Field | undefined {
  let field: Field | undefined = { type: "record", fields };
  for (const step of path) {
    if (field?.type === "record") field = field.fields[String(step)];
    else field = field && "of" in field ? field.of : undefined;
  }
  return field;
}

/** Erased as the sheet is, so that the edit can still be taken back. */
export function eraseEdit(fields: Fields, edit: SheetEdit): SheetEdit {
  const field = fieldAt(fields, edit.path);
  if (edit.op === "add") return edit;
  if (edit.op === "set") {
    return {
      ...edit,
      before: eraseValue(field, edit.before),
      after: eraseValue(field, edit.after),
    };
  }
  return { ...edit, value: eraseValue(field && "of" in field ? field.of : undefined, edit.value) };
}

/** The dice and numbers stay. Where a check is given text, any wording may quote it. */
export function eraseCheck(game: Game, made: MadeCheck): MadeCheck {
  const fields = game.checks.find(({ id }) => id === made.result.check)?.input;
  if (fields && !Object.values(fields).some(holdsText)) return made;
  const result = rewordResult(made.result, () => ERASED);
  return { ...made, input: eraseText(fields ?? {}, made.input), result };
}
