import { mapValues } from "es-toolkit";
import { isRecord, type Schema } from "./schema.ts";

/** As JSON. Ajv writes about thirteen times as much code. */
const LARGE_PART_LENGTH = 2000;

/**
 * The same schema, with each large group of fields moved to `$defs`. Ajv would make one function of
 * the whole, and V8 needs 40 MB more to compile that than to compile its parts.
 */
export function splitLargeParts(schema: Schema): Schema {
  const $defs = { ...schema.$defs };

  function referTo(part: Schema): Schema {
    if (part.type !== "object" || JSON.stringify(part).length < LARGE_PART_LENGTH) return part;
    const definition = withReferences(part);
    const name = `part-${Object.keys($defs).length}`;
    $defs[name] = definition;
    return { $ref: `#/$defs/${name}` };
  }

  function withReferences(whole: Schema): Schema {
    const { properties, additionalProperties: others } = whole;
    return {
      ...whole,
      ...(properties && { properties: mapValues(properties, referTo) }),
      ...(isRecord(others) && { additionalProperties: withReferences(others) }),
    };
  }

  return { ...withReferences(schema), $defs };
}
