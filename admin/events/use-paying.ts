import { type Dispatch, useState } from "react";
import { useNotify } from "react-admin";
import type { EventRecord } from "../../server/features/events/api.ts";
import type { Change } from "../../server/runtime/api.ts";
import { useAction } from "../actions/index.ts";
import type { GridProps } from "./Amending.tsx";
import {
  type Edit,
  type Edits,
  isDirty,
  isSettled,
  type Line,
  linesOf,
  rowsOf,
  useEdits,
} from "./grid/edits.ts";
import { type Refused, useAttempt } from "./use-attempt.ts";

interface Paying {
  lines: Line[];
  edits: Edits;
  dispatch: Dispatch<Edit>;
  busy: boolean;
  refused: Refused | null;
  /** What applying would do, while that waits to be confirmed. */
  changes: Change[] | undefined;
  /** Gives the event as it then stands, or undefined if the rows were refused. */
  save(): Promise<EventRecord | undefined>;
  discard(): void;
  preview(): Promise<void>;
  closePreview(): void;
  pay(): Promise<void>;
}

/** From typing to paying. What is applied is the version that was previewed, or nothing. */
export function usePaying({ event, outcomes, columns }: GridProps): Paying {
  const [edits, dispatch] = useEdits(`outcomes.${event.id}`, outcomes);
  const [previewed, setPreviewed] = useState<{ record: EventRecord; changes: Change[] }>();
  const { attempt, busy, refused, forget } = useAttempt();
  const setOutcomes = useAction("events", "set_outcomes", { record: event });
  const apply = useAction("events", "apply");
  const notify = useNotify();
  const lines = linesOf(outcomes, edits);

  async function save(): Promise<EventRecord | undefined> {
    if (!isDirty(edits)) return event;
    // A row that was paid under the typist's hands goes too, so that they hear of it.
    const sent = lines.filter((line) => !isSettled(line) || line.character_id in edits.typed);
    const rows = rowsOf(sent, edits, columns);
    const saved = await attempt(sent, () => setOutcomes.run({ outcomes: rows }));
    if (saved) dispatch({ type: "clear", saved: edits });
    return saved;
  }

  return {
    ...{ lines, edits, dispatch, busy, refused, save },
    changes: previewed?.changes,
    closePreview: () => setPreviewed(undefined),
    discard() {
      dispatch({ type: "clear" });
      forget();
    },
    async preview() {
      const record = await save();
      const changes = record && (await attempt(lines, () => apply.preview({}, { record })));
      if (record && changes) setPreviewed({ record, changes });
    },
    async pay() {
      const { paid, left } = await apply.run({}, { record: previewed?.record });
      const rest = left > 0 ? ` ${left} left for another admin.` : "";
      notify(`${paid} paid.${rest}`, { type: "success" });
    },
  };
}
