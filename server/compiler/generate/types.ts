import { compile, type JSONSchema } from "json-schema-to-typescript";
import type { Schema } from "../shape/schema.ts";

export async function typeFrom(name: string, schema: Schema): Promise<string> {
  const text = await compile(untitled(schema) as JSONSchema, name, {
    bannerComment: "",
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 100, bracketSpacing: true, endOfLine: "lf" },
  });
  return text.trim();
}

/** The library would declare a type for each title, and labels are neither unique nor stable. */
function untitled({ title, properties, items, ...rest }: Schema): Schema {
  const parts = Object.entries(properties ?? {}).map(([name, part]) => [name, untitled(part)]);
  return {
    ...rest,
    description: rest.description ?? title,
    ...(properties && { properties: Object.fromEntries(parts) }),
    ...(items && { items: untitled(items) }),
  };
}
