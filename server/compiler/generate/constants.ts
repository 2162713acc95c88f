import { typeName } from "./output.ts";

/** A table as a constant keyed by id, a row on each line, with the type of its ids. */
export function tableConstant(id: string, rows: readonly { id: string }[]): string {
  const name = id.toUpperCase();
  return [
    `export const ${name} = {`,
    ...rows.map((row) => `  ${row.id}: ${literal(row)},`),
    "} as const;",
    `export type ${typeName(id)}Id = keyof typeof ${name};`,
  ].join("\n");
}

export function valueConstant(id: string, value: object): string {
  return `export const ${id.toUpperCase()} = ${literal(value)} as const;`;
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (!(value instanceof Object)) return JSON.stringify(value);
  const fields = Object.entries(value).map(
    ([key, inner]) => `${/^[a-z]\w*$/.test(key) ? key : JSON.stringify(key)}: ${literal(inner)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}
