import { readStored, storedNames, writeStored } from "../client/user-storage.ts";
import type { FormValues } from "./values.ts";

export function draftKeys(): string[] {
  return storedNames("draft");
}

export function readDraft<Draft = FormValues>(draftKey: string | undefined): Draft | null {
  return draftKey ? readStored("draft", draftKey) : null;
}

/** Null forgets the draft. */
export function writeDraft(draftKey: string | undefined, draft: object | null): void {
  if (!draftKey) return;
  try {
    writeStored("draft", draftKey, draft);
  } catch {
    // Full storage costs the draft, and must not cost the form as well.
  }
}
