import type { Diagnostic, DraftCheck } from "../../../server/features/workbench/api.ts";
import { counted } from "../wording.ts";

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

/** How a file is opened. */
export interface Opening {
  /** As YAML, even if it has a grid or a form builder. */
  text?: boolean;
  remark?: Remark;
}

export type Open = (path: string, opening?: Opening) => void;

export function checkStatus({ problems, failing_examples }: DraftCheck): string {
  if (problems.length > 0) return `Saved, with ${counted(problems.length, "problem")}.`;
  if (failing_examples.length === 0) return "Saved, with no problems.";
  return `Saved, with ${counted(failing_examples.length, "failing example")}.`;
}
