import { getSession } from "../client/session.ts";
import type { FormValues } from "./values.ts";

function storageKey(draftKey: string): string {
  return `rulewarden.draft.${getSession().viewer?.id}.${draftKey}`;
}

export function readDraft(draftKey: string | undefined): FormValues | null {
  return draftKey ? JSON.parse(localStorage.getItem(storageKey(draftKey)) ?? "null") : null;
}

/** Null forgets the draft. */
export function writeDraft(draftKey: string | undefined, values: FormValues | null): void {
  if (!draftKey) return;
  try {
    if (values) localStorage.setItem(storageKey(draftKey), JSON.stringify(values));
    else localStorage.removeItem(storageKey(draftKey));
  } catch {
    // Full storage costs the draft, and must not cost the form as well.
  }
}
