import type { FormSchema } from "../../server/engine/rules/json-schema.ts";

export const MONOSPACE = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, monospace';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

export function editorLink(draftId: string, file?: string): string {
  return `/workbench/drafts/${draftId}${file ? `?${new URLSearchParams({ file })}` : ""}`;
}

export function choiceOf(title: string, options: { id: string; label: string }[]): FormSchema {
  const [ids, labels] = [options.map(({ id }) => id), options.map(({ label }) => label)];
  return { type: "string", title, enum: ids, "x-labels": labels };
}
