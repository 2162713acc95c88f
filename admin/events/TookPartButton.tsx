import { Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { EventRecord, Participant } from "../../server/features/events/api.ts";
import { get, messageOf } from "../kit/index.ts";
import type { Line } from "./grid/edits.ts";

interface Props {
  event: EventRecord;
  lines: Line[];
  onAdd: (participants: Participant[]) => void;
}

/** It only fills the grid. Paying is still previewed and confirmed. */
export function TookPartButton({ event, lines, onAdd }: Props): ReactElement {
  const notify = useNotify();
  const [busy, setBusy] = useState(false);

  function add(everyone: Participant[]): void {
    const listed = new Set(lines.map(({ character_id }) => character_id));
    const missing = everyone.filter(({ character_id }) => !listed.has(character_id));
    if (missing.length > 0) onAdd(missing);
    else if (everyone.length > 0) notify("Everyone who took part is listed already.");
    else notify("Nobody had a place, or was in one of its encounters.");
  }

  function fill(): void {
    setBusy(true);
    get("/events/{id}/took_part", { id: event.id })
      .then(add, (error: unknown) => notify(messageOf(error), { type: "error" }))
      .finally(() => setBusy(false));
  }

  const isNextStep = event.stage === "started" && lines.length === 0;
  return (
    <Button variant={isNextStep ? "contained" : "outlined"} loading={busy} onClick={fill}>
      Pay those who took part
    </Button>
  );
}
