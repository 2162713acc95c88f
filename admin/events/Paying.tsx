import GroupAddOutlined from "@mui/icons-material/GroupAddOutlined";
import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import { Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { GridColumn, Participant } from "../../server/features/events/api.ts";
import { GuardedButton } from "../actions/index.ts";
import { EmptyState } from "../kit/index.ts";
import type { GridProps } from "./Amending.tsx";
import { ConfirmDialog } from "./ConfirmDialog.tsx";
import { DiscardButton } from "./DiscardButton.tsx";
import { GridCard } from "./GridCard.tsx";
import { type Edits, isDirty, isSettled, type Line } from "./grid/edits.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { Picker } from "./Picker.tsx";
import { TookPartButton } from "./TookPartButton.tsx";
import { usePaying } from "./use-paying.ts";

/** How many are in each state, with the sums of what is still to pay: a slip of a digit shows here. */
function tally(lines: Line[], { typed }: Edits, columns: GridColumn[]): string {
  const unpaid = lines.filter((line) => !isSettled(line));
  const sums = columns
    .filter(({ kind }) => kind === "currency")
    .map(({ id, label }) => {
      const amounts = unpaid.map((it) =>
        Number(typed[it.character_id]?.[id] ?? it.cells?.[id] ?? 0),
      );
      const sum = amounts.reduce((total, amount) => total + amount, 0);
      return Number.isSafeInteger(sum) && sum > 0 ? `, ${sum} ${label}` : "";
    });
  const settled = ["paid", "reversed"].flatMap((status) => {
    const count = lines.filter((line) => line.status === status).length;
    return count > 0 ? [`${count} ${status}`] : [];
  });
  return [...settled, `${unpaid.length} to pay${sums.join("")}`].join(" · ");
}

/** The grid with its unpaid rows open. */
export function Paying(props: GridProps & { onAmend: () => void }): ReactElement {
  const { event, columns } = props;
  const paying = usePaying(props);
  const { lines, edits, dispatch, busy, refused } = paying;
  const [picking, setPicking] = useState(false);
  const [pasted, setPasted] = useState<string | null>(null);
  const dirty = isDirty(edits);
  const blocked = event.actions.find(({ name }) => name === "apply")?.blocked;

  /** An import merges into what is saved, so what is typed is saved first. */
  async function openImport(text: string): Promise<void> {
    if (await paying.save()) setPasted(text);
  }

  function add(participants: Participant[]): void {
    dispatch({ type: "add", participants, columns });
  }

  const tools = (
    <>
      {event.status !== "draft" && <Button onClick={props.onAmend}>Amend payouts</Button>}
      <Button startIcon={<UploadFileOutlined />} onClick={() => openImport("")}>
        Import
      </Button>
      <Button variant="outlined" startIcon={<GroupAddOutlined />} onClick={() => setPicking(true)}>
        Add participants
      </Button>
      {event.stage !== "unannounced" && <TookPartButton event={event} lines={lines} onAdd={add} />}
    </>
  );
  const buttons = (
    <>
      {dirty && (
        <>
          <DiscardButton onDiscard={paying.discard} />
          <Button variant="outlined" disabled={busy} onClick={paying.save}>
            Save
          </Button>
        </>
      )}
      <GuardedButton
        variant="contained"
        blocked={dirty ? null : blocked}
        loading={busy}
        onClick={paying.preview}
      >
        Preview and pay
      </GuardedButton>
    </>
  );

  return (
    <>
      <GridCard
        title="Outcomes"
        subtitle={
          lines.length > 0 && lines.every(isSettled)
            ? "Nobody is left to pay. Amend a payout, or add someone who was missed."
            : "Type or paste. Separate several entries with semicolons."
        }
        {...{ lines, columns, edits, dispatch, refused, tools }}
        onTable={openImport}
        empty={
          <EmptyState
            icon={GroupAddOutlined}
            title="Nobody is listed yet"
            hint="Add participants by name, or import a spreadsheet."
          />
        }
        footer={{
          status: tally(lines, edits, columns) + (dirty ? " · Not saved yet" : ""),
          buttons,
        }}
      />
      {picking && (
        <Picker
          eventId={event.id}
          listed={new Map(lines.map((line) => [line.character_id, !isSettled(line)]))}
          onAdd={add}
          onRemove={(id) => dispatch({ type: "remove", id })}
          onClose={() => setPicking(false)}
        />
      )}
      {pasted !== null && (
        <ImportDialog event={event} pasted={pasted} onClose={() => setPasted(null)} />
      )}
      {paying.changes && (
        <ConfirmDialog
          title={`Pay: ${event.name}`}
          verb="Pay"
          changes={paying.changes}
          run={paying.pay}
          onClose={paying.closePreview}
        />
      )}
    </>
  );
}
