import { rewordResult } from "../../engine/encounters/index.ts";
import {
  type Field,
  type Fields,
  isValues,
  type MadeCheck,
  mapEntries,
  type SheetEdit,
  sameValue,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { VISIBILITIES } from "../../engine/rules/platform.ts";
import { type Context, ERASED } from "../../runtime/index.ts";
import { pastRules } from "./past-rules.ts";

/** The shape of `newId()`, by which an input names an entry of a sheet. */
const ENTRY_ID = /^[0-9a-z]{11}[0-9a-f]{8}$/;

function innerField(field: Field | undefined, name?: string): Field | undefined {
  if (field?.type === "record") return name === undefined ? undefined : field.fields[name];
  return field && "of" in field ? field.of : undefined;
}

export function fieldAt(fields: Fields, path: SheetEdit["path"]): Field | undefined {
  return path.reduce<Field | undefined>(
    (field, step) => innerField(field, typeof step === "string" ? step : undefined),
    { type: "record", fields },
  );
}

/**
 * Rewrites the texts that people typed, wherever a stored value holds them. The field may have been
 * retyped or dropped since, so every text counts as typed unless it is the id of a row or an entry.
 */
export class TextRewriter {
  readonly #rowIds: ReadonlySet<string>;
  readonly #rewrite: (text: string) => string;

  constructor(rowIds: ReadonlySet<string>, rewrite: (text: string) => string) {
    this.#rowIds = rowIds;
    this.#rewrite = rewrite;
  }

  /** One that finds the same texts, and does something else with them. */
  doing(rewrite: (text: string) => string): TextRewriter {
    return new TextRewriter(this.#rowIds, rewrite);
  }

  value(field: Field | undefined, value: Value): Value {
    if (typeof value === "string") {
      const isId = this.#rowIds.has(value) || ENTRY_ID.test(value);
      return isId && field?.type !== "text" ? value : this.#rewrite(value);
    }
    if (Array.isArray(value)) return value.map((entry) => this.value(innerField(field), entry));
    if (!isValues(value)) return value;
    return mapEntries(value, (part, name) =>
      name === "id" ? part : this.value(innerField(field, name), part),
    );
  }

  values(fields: Fields, values: Values): Values {
    return this.value({ type: "record", fields }, values) as Values;
  }

  /** Rewritten as the sheet is, so that the edit can still be taken back. */
  edit(fields: Fields, edit: SheetEdit): SheetEdit {
    const field = fieldAt(fields, edit.path);
    if (edit.op === "add") return edit;
    if (edit.op !== "set") return { ...edit, value: this.value(innerField(field), edit.value) };
    const before = this.value(field, edit.before);
    return { ...edit, before, after: this.value(field, edit.after) };
  }

  /** The dice and numbers stay. Where a check was given such text, any wording may quote it. */
  check(fields: Fields, made: MadeCheck): MadeCheck {
    const input = this.values(fields, made.input);
    if (sameValue(input, made.input)) return made;
    return { ...made, input, result: rewordResult(made.result, () => ERASED) };
  }
}

/** Erases every text that a person typed. */
export async function textEraser(context: Context): Promise<TextRewriter> {
  const versions = await pastRules(context);
  const rowIds = new Set([...VISIBILITIES, ...versions.flatMap((version) => version.rowIds)]);
  return new TextRewriter(rowIds, () => ERASED);
}
