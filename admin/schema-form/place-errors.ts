import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { type FormErrors, schemaAt } from "./values.ts";

function nearestDrawn(path: string, drawn: ReadonlySet<string>): string {
  if (path === "" || drawn.has(path)) return path;
  return nearestDrawn(path.split(".").slice(0, -1).join("."), drawn);
}

/** Moves each message to its own field, or to the nearest group that is drawn, so none is lost. */
export function placeErrors(
  schema: FormSchema,
  errors: [path: string, message: string][],
  drawn: ReadonlySet<string>,
): FormErrors {
  const placed: FormErrors = {};
  for (const [path, message] of errors) {
    const place = nearestDrawn(path, drawn);
    const title = place === path ? undefined : schemaAt(schema, path)?.title;
    const text = title ? `${title}: ${message}` : message;
    if (!placed[place]?.includes(text))
      placed[place] = [placed[place], text].filter(Boolean).join(" ");
  }
  return placed;
}
