import { useEffect, useState } from "react";
import type { Line } from "./grid/edits.ts";
import { placeErrors, type RowErrors } from "./grid/row-errors.ts";

export interface Refused {
  error: unknown;
  rows: RowErrors;
}

interface Attempt {
  busy: boolean;
  refused: Refused | null;
  /** Gives undefined if it was refused. `sent` are the lines that the server's row numbers count. */
  attempt<Answer>(sent: Line[], work: () => Promise<Answer>): Promise<Answer | undefined>;
  forget(): void;
}

/** Runs requests about the grid, and takes the cursor to the first row that is refused. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<Refused | null>(null);
  useEffect(() => {
    if (!refused) return;
    document.querySelector<HTMLElement>("table [aria-invalid=true]")?.focus();
    document.querySelector("table .complaint")?.scrollIntoView({ block: "center" });
  }, [refused]);

  return {
    busy,
    refused,
    forget: () => setRefused(null),
    async attempt(sent, work) {
      setBusy(true);
      setRefused(null);
      try {
        return await work();
      } catch (error) {
        setRefused({ error, rows: placeErrors(error, sent) });
        return undefined;
      } finally {
        setBusy(false);
      }
    },
  };
}
