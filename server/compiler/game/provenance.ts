import { Provenance } from "../../engine/format/common.ts";
import { nearest } from "../../engine/index.ts";
import type { Fault, Path } from "../diagnostic.ts";
import { formFor, partOf } from "../shape/canonical.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { listOf, quote } from "../wording.ts";

/** `house` and `common` must name fields that their own entry can have, at any depth. */
export function* provenanceFaults(schema: Schema, value: unknown, path: Path): Generator<Fault> {
  const form = formFor(schema, value);
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      yield* provenanceFaults(form.items ?? {}, item, [...path, index]);
    }
  }
  if (!isRecord(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    const isMark = (key === "house" || key === "common") && form.properties?.retired;
    if (isMark && Array.isArray(inner)) yield* unknownFields(form, inner, [...path, key]);
    else yield* provenanceFaults(partOf(form, key), inner, [...path, key]);
  }
}

function* unknownFields(form: Schema, marked: unknown[], path: Path): Generator<Fault> {
  const fields = Object.keys(form.properties ?? {}).filter((name) => !(name in Provenance));
  for (const [index, name] of marked.entries()) {
    if (typeof name !== "string" || fields.includes(name)) continue;
    const suggestion = nearest(name, fields);
    const others = suggestion ? "" : ` It can list ${listOf(fields, "and")}.`;
    const message = `"${path.at(-1)}" lists ${quote(name)}, which is not a field here.${others}`;
    yield { path: [...path, index], message, suggestion, missing: name };
  }
}
