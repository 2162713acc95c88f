import { useEffect, useRef, useState } from "react";
import { type UseFormReturn, useForm, useWatch } from "react-hook-form";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { readDraft, writeDraft } from "./drafts.ts";
import { changesTo, clean, defaultsOf, type FormValues, overlay } from "./values.ts";

interface Draft {
  form: UseFormReturn;
  /** What the form would hold if nothing had been typed. */
  initial: FormValues;
  values: FormValues;
  restored: boolean;
  /** Whether the restored draft has been sent or discarded in another tab. True only once. */
  wasTaken(): boolean;
}

/**
 * A form's values: what the user has changed, laid over `defaultValues`. Only the changes are kept,
 * so a field that they never touched follows the record and cannot put back an old value.
 */
export function useDraft(
  schema: FormSchema,
  defaultValues: object | undefined,
  draftKey: string | undefined,
): Draft {
  const [declared] = useState(() => defaultsOf(schema));
  const [restored] = useState(() => readDraft(draftKey));
  const start = overlay(declared, defaultValues);
  const form = useForm({ defaultValues: overlay(start, restored) });
  const typed = useWatch({ control: form.control });
  const [base, setBase] = useState(start);
  const isKept = useRef(restored !== null);

  const initial = clean(schema, base);
  const values = clean(schema, typed);
  const isBehind = JSON.stringify(clean(schema, start)) !== JSON.stringify(initial);
  useEffect(() => {
    if (!isBehind) return;
    form.reset(overlay(start, changesTo(base, form.getValues())));
    setBase(start);
  });

  const isChanged = JSON.stringify(values) !== JSON.stringify(initial);
  const changes = JSON.stringify(isChanged ? changesTo(base, typed) : null);
  useEffect(() => writeDraft(draftKey, JSON.parse(changes)), [draftKey, changes]);

  return {
    form,
    initial,
    values,
    restored: restored !== null && isChanged,
    wasTaken() {
      const taken = isKept.current && isChanged && readDraft(draftKey) === null;
      if (taken) isKept.current = false;
      return taken;
    },
  };
}

export interface Discarding {
  /** Rises each time that the form must start again from what is stored. */
  restarts: number;
  discard(): void;
  /** Brings the discarded draft back, under whatever has been typed since. */
  undo: (() => void) | undefined;
}

export function useDiscarding(draftKey: string | undefined): Discarding {
  const [restarts, setRestarts] = useState(0);
  const [discarded, setDiscarded] = useState<{ key: typeof draftKey; draft: FormValues | null }>();

  function restartWith(draft: FormValues | null): void {
    writeDraft(draftKey, draft);
    setRestarts(restarts + 1);
  }
  function discard(): void {
    setDiscarded({ key: draftKey, draft: readDraft(draftKey) });
    restartWith(null);
  }
  function undo(): void {
    setDiscarded(undefined);
    restartWith(overlay(discarded?.draft, readDraft(draftKey)));
  }

  const canUndo = discarded?.draft && discarded.key === draftKey;
  return { restarts, discard, undo: canUndo ? undo : undefined };
}
