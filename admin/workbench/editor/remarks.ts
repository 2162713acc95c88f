import type { Diagnostic, DraftCheck } from "../../../server/features/workbench/api.ts";

/** A problem stops a publication. A failing example only warns. */
export interface Remark extends Diagnostic {
  severity: "error" | "warning";
}

export function remarksOf({ problems, failing_examples }: DraftCheck): Remark[] {
  return [
    ...problems.map((each): Remark => ({ ...each, severity: "error" })),
    ...failing_examples.map((each): Remark => ({ ...each, severity: "warning" })),
  ];
}

export function remarkText({ message, suggestion }: Diagnostic): string {
  return suggestion ? `${message} Did you mean "${suggestion}"?` : message;
}
