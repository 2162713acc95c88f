import Type, { type TObject, type TString, type TUnsafe } from "typebox";
import type { FormSchema } from "../../engine/rules/json-schema.ts";

export type NoInput = TObject<Record<never, never>>;

const NOT_BLANK = "\\S";

/** A name or title: one line, not blank. */
export function line(title: string, maxLength = 120): TString {
  return Type.String({ title, minLength: 1, maxLength, pattern: "^(?=.*\\S)\\P{Cc}*$" });
}

/** Free text, which may be empty so that it can be cleared. */
export function paragraph(title: string, maxLength = 10_000): TString {
  return Type.String({ title, maxLength, "x-widget": "paragraph" });
}

export function requiredParagraph(title: string, maxLength = 10_000): TString {
  return Type.String({ ...paragraph(title, maxLength), minLength: 1, pattern: NOT_BLANK });
}

/** One of a fixed set, given as values and their labels. */
export function choice<Value extends string>(
  title: string,
  labels: Record<Value, string>,
): TUnsafe<Value> {
  const schema: FormSchema = {
    type: "string",
    title,
    enum: Object.keys(labels),
    "x-labels": Object.values(labels),
  };
  return Type.Unsafe<Value>(schema);
}

/** The id of a record, which the console offers by name. */
export function reference(title: string, resource: string): TString {
  return Type.String({ title, minLength: 1, maxLength: 100, "x-resource": resource });
}

/** An input named `reason` becomes the reason of the audit entry. */
export const Reason = requiredParagraph("Reason", 2000);
