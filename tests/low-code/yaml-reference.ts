import type { Schema } from "../../server/compiler/shape/schema.ts";
import { Provenance } from "../../server/engine/format/common.ts";
import { FIELD_SCHEMAS } from "../../server/engine/format/field.ts";
import { EXTRA_FILES, KEYED_FILES, SINGLE_FILES } from "../../server/engine/format/game.ts";
import { GROUP_FILES } from "../../server/engine/format/group.ts";
import { OperationFields } from "../../server/engine/format/operation.ts";
import { PlayFieldDefinition } from "../../server/engine/format/play-field.ts";
import { StepDefinition } from "../../server/engine/format/step.ts";
import type { Json } from "../support/client.ts";

const INTRO = `# YAML reference

Look up any file of a game's folder here, and any key in it. If you are new to this, start with [the tutorial](tutorial.md).

In a key, \`ID\` stands for an id that you choose, and \`[]\` for each entry of a list. "Unless given" tells you what
applies if you leave the key out. Any row may also have \`house\`, \`common\` and \`retired\`.
[Rule files](rule-files.md) explains those, and how to write a table.

This page is made from the schemas in \`server/engine/format\`. To bring it up to date, run
\`npx vitest run tests/low-code/docs.test.ts --update\`.`;

const NOUNS: Record<string, string> = {
  string: "text",
  integer: "whole number",
  boolean: "true or false",
  object: "keys",
};

const REFERENCES: Record<string, string> = {
  field: "[field](#fields)",
  play_field: "[field of play](#fields-of-play)",
  step: "[step](#steps)",
};

function kindOf(schema: Json): string {
  if (schema.$ref) return REFERENCES[schema.$ref.replace("#/$defs/", "")] ?? "formula or record";
  if (schema.enum) return schema.enum.map((value: string) => `\`${value}\``).join(", ");
  if (schema.propertyNames) return `by id: ${kindOf(schema.additionalProperties)}`;
  if (schema.type === "array") return `list of ${kindOf(schema.items)}`;
  if (Array.isArray(schema.type)) return schema.properties ? "formula or keys" : "formula";
  return schema.pattern ? "id" : (NOUNS[schema.type] ?? "anything");
}

function rowsOf(schema: Json, prefix: string, omitted: string[] = []): string[] {
  if (schema.propertyNames) return rowsOf(schema.additionalProperties, `${prefix}ID.`, omitted);
  if (schema.items) return rowsOf(schema.items, prefix.replace(/\.$/, "[]."));
  return Object.entries<Json>(schema.properties ?? {}).flatMap(([key, part]) => {
    if (key in Provenance || omitted.includes(key)) return [];
    const needed = schema.required?.includes(key) ? "yes" : "";
    const meaning = [part.description, part.additionalProperties?.description].filter(Boolean);
    const row = `| \`${prefix}${key}\` | ${kindOf(part)} | ${needed} | ${meaning.join(" ")} |`;
    return [row, ...rowsOf(part, `${prefix}${key}.`)];
  });
}

function section(heading: string, intro: (string | false | undefined)[], rows: string[]): string {
  const table = ["| Key | Holds | Needed | Meaning |", "|---|---|---|---|", ...rows].join("\n");
  return [heading, intro.filter(Boolean).join(" "), rows.length > 0 && table]
    .filter(Boolean)
    .join("\n\n");
}

function fileSection(name: string, schema: Json): string {
  const isOperation = "effects" in (schema.additionalProperties?.properties ?? {});
  const repeated = name === "group_sheets" ? [...GROUP_FILES, "trades", "schedule"] : [];
  const files = repeated.map((file) => `[\`${file}\`](#${file}yaml)`).join(", ");
  return section(
    `## ${name}.yaml`,
    [
      schema.description,
      isOperation && "Each is an [operation](#operations), with these keys too.",
      files && `These keys hold what the files of the same names do: ${files}.`,
    ],
    rowsOf(schema, "", isOperation ? Object.keys(OperationFields) : repeated),
  );
}

export function yamlReference(): string {
  const { flag, ...others } = FIELD_SCHEMAS as Record<string, Schema>;
  const shared = Object.keys(flag?.properties ?? {});
  const types = Object.keys(FIELD_SCHEMAS).map((type) => `\`${type}\``);
  const sections = [
    INTRO,
    ...Object.entries({ ...SINGLE_FILES, ...KEYED_FILES, ...EXTRA_FILES }).map(([name, schema]) =>
      fileSection(name, schema),
    ),
    section(
      "## Operations",
      [
        "Purchases, applications, moves, follow-ups, corrections and outcome columns all take these keys.",
      ],
      rowsOf({ properties: OperationFields, required: ["label"] }, ""),
    ),
    section(
      "## Steps",
      [
        "What actions, routines, moments and conditions do. [Encounters in YAML](encounters-in-yaml.md) has examples.",
      ],
      rowsOf(StepDefinition, ""),
    ),
    section(
      "## Fields of play",
      ["The fields of an encounter or a condition, and the input of an action, routine or `ask`."],
      rowsOf(PlayFieldDefinition, ""),
    ),
    section(
      "## Fields",
      [`A field's \`type\` is one of ${types.join(", ")}. Every type takes these keys.`],
      rowsOf(flag, "", ["type"]),
    ),
    ...Object.entries(others).map(([type, schema]) =>
      section(`### ${type}`, [], rowsOf(schema, "", shared)),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}
