import { type Schema, withoutEmptyChoices } from "../shape/schema.ts";

export interface GeneratedFile {
  /** Relative to the output folder, with forward slashes. */
  path: string;
  text: string;
}

/** It names the file, so that someone's copy under another name is never taken for ours. */
export function markOf(path: string): string {
  return `Written by rulewarden generate as ${path}. Change the YAML, not this file.`;
}

export function typeScriptFile(path: string, blocks: string[]): GeneratedFile {
  return { path, text: `${[`// ${markOf(path)}`, ...blocks].join("\n\n")}\n` };
}

export function schemaFile(stem: string, schema: Schema): GeneratedFile {
  const path = `${stem}.schema.json`;
  const whole = {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: markOf(path),
    ...schema,
  };
  return { path, text: `${JSON.stringify(whole, withoutEmptyChoices, 2)}\n` };
}

/** `skill_tiers` is `SkillTiers`. Different ids give different names. */
export function typeName(id: string): string {
  return id.replace(/(?:^|_)([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
