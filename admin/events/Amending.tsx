import { Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { EventRecord, GridColumn, OutcomeRecord } from "../../server/features/events/api.ts";
import type { Change } from "../../server/runtime/api.ts";
import { useAction } from "../actions/index.ts";
import { ConfirmDialog } from "./ConfirmDialog.tsx";
import { DiscardButton } from "./DiscardButton.tsx";
import { GridCard } from "./GridCard.tsx";
import { isSettled, rowsOf, useEdits } from "./grid/edits.ts";
import { useAttempt } from "./use-attempt.ts";

export interface GridProps {
  event: EventRecord;
  outcomes: OutcomeRecord[];
  columns: GridColumn[];
}

/** The grid with its paid rows open, to say what they should have been. */
export function Amending(props: GridProps & { onDone: () => void }): ReactElement {
  const { event, outcomes, columns, onDone } = props;
  const [edits, dispatch] = useEdits(`amend.${event.id}`);
  const [previewed, setPreviewed] = useState<{ record: EventRecord; changes: Change[] }>();
  const { attempt, busy, refused } = useAttempt();
  const amend = useAction("events", "amend", { record: event });
  const notify = useNotify();
  const lines = outcomes.filter(isSettled);
  const touched = lines.filter((line) => line.character_id in edits.typed);
  const rows = rowsOf(touched, edits, columns);

  async function preview(): Promise<void> {
    // The reason is asked for beside the preview, and alters nothing in it.
    const changes = await attempt(touched, () =>
      amend.preview({ outcomes: rows, reason: "Preview" }),
    );
    if (changes) setPreviewed({ record: event, changes });
  }

  function finish(): void {
    dispatch({ type: "clear" });
    onDone();
  }

  async function run(reason: string): Promise<void> {
    await amend.run({ outcomes: rows, reason }, { record: previewed?.record });
    notify("Amended.", { type: "success" });
    finish();
  }

  return (
    <>
      <GridCard
        amending
        title="Amend payouts"
        subtitle="Type what each row should have been. Only the difference is posted."
        {...{ lines, columns, edits, dispatch, refused }}
        footer={{
          status: `${touched.length} of ${lines.length} changed`,
          buttons: (
            <>
              {touched.length > 0 ? (
                <DiscardButton onDiscard={finish} />
              ) : (
                <Button color="inherit" onClick={finish}>
                  Cancel
                </Button>
              )}
              <Button
                variant="contained"
                disabled={touched.length === 0}
                loading={busy}
                onClick={preview}
              >
                Preview amendment
              </Button>
            </>
          ),
        }}
      />
      {previewed && (
        <ConfirmDialog
          asksReason
          title={`Amend: ${event.name}`}
          verb="Amend"
          changes={previewed.changes}
          run={run}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </>
  );
}
