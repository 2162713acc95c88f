/** The part of JSON Schema that the console can draw as a form. */
export interface FormSchema {
  type?: "object" | "array" | "string" | "integer" | "number" | "boolean";
  title?: string;
  description?: string;
  default?: unknown;
  properties?: Record<string, FormSchema>;
  required?: string[];
  additionalProperties?: boolean | FormSchema;
  items?: FormSchema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  /** The text is shown with its formatting. */
  contentMediaType?: "text/markdown";
  enum?: string[];
  /** What people read for each value of `enum`, in the same order. */
  "x-labels"?: string[];
  /** Texts that a form offers, although any other may be typed. */
  "x-suggestions"?: string[];
  /** `hidden` is filled in by the screen, and never typed. */
  "x-widget"?: "paragraph" | "dots" | "day" | "datetime" | "password" | "hidden";
  /** The value is a list of positions, from 1, picked among these dice. */
  "x-dice"?: { label: string; sides: number; colour?: string | undefined; faces: number[] };
  /** The value is the id of a record of this resource. */
  "x-resource"?: string;
  /** Who may read the value once it is stored, where that is not everyone. */
  "x-visibility"?: "owner_and_staff" | "staff_only";
}
