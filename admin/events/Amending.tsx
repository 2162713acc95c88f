import { Button } from "@mui/material";
import { type ReactElement, useEffect, useState } from "react";
import { useNotify } from "react-admin";
import type { EventRecord, GridColumn, OutcomeRecord } from "../../server/features/events/api.ts";
import type { Change } from "../../server/runtime/api.ts";
import { type ActionInput, useAction } from "../actions/index.ts";
import { ConfirmDialog } from "./ConfirmDialog.tsx";
import { DiscardButton } from "./DiscardButton.tsx";
import { GridCard } from "./GridCard.tsx";
import { isSettled, overtaken, rowsOf, useEdits } from "./grid/edits.ts";
import { useAttempt } from "./use-attempt.ts";

export interface GridProps {
  event: EventRecord;
  outcomes: OutcomeRecord[];
  columns: GridColumn[];
}

interface Previewed {
  record: EventRecord;
  amendment: Omit<ActionInput<"events", "amend">, "reason">;
  changes: Change[];
}

/** The grid with its paid rows open, to say what they should have been. */
export function Amending(props: GridProps & { onDone: () => void }): ReactElement {
  const { event, outcomes, columns, onDone } = props;
  const [edits, dispatch] = useEdits(`amend.${event.id}`, outcomes);
  const [previewed, setPreviewed] = useState<Previewed>();
  const { attempt, busy, refused } = useAttempt();
  const amend = useAction("events", "amend", { record: event });
  const notify = useNotify();
  const lines = outcomes.filter(isSettled);
  const stale = overtaken(edits, outcomes);
  const touched = lines.filter((line) => line.character_id in edits.typed && !stale.includes(line));
  const amendment = {
    outcomes: rowsOf(touched, edits, columns),
    pay_again: touched.filter(({ status }) => status === "reversed").map((it) => it.character_id),
  };

  // What was typed for a row that has since been reversed must not pay it again.
  useEffect(() => {
    if (stale.length === 0 || previewed) return;
    for (const { character_id: id } of stale) dispatch({ type: "restore", id });
    const names = stale.map((line) => line.character_name).join(", ");
    notify(`Your unsent amendment for ${names} was dropped, since that payout has changed.`, {
      type: "warning",
    });
  });

  async function preview(): Promise<void> {
    // The reason is asked for beside the preview, and alters nothing in it.
    const changes = await attempt(touched, () =>
      amend.preview({ ...amendment, reason: "Preview" }),
    );
    if (changes) setPreviewed({ record: event, amendment, changes });
  }

  function finish(): void {
    dispatch({ type: "clear" });
    onDone();
  }

  async function run({ record, amendment }: Previewed, reason: string): Promise<void> {
    await amend.run({ ...amendment, reason }, { record });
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
          run={(reason) => run(previewed, reason)}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </>
  );
}
