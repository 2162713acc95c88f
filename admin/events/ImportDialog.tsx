import { Box, Button } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { EventRecord } from "../../server/features/events/api.ts";
import { useAction } from "../actions/index.ts";
import { download, Modal } from "../kit/index.ts";
import {
  ChangesByRecord,
  DownloadButton,
  Refusal,
  type Source,
  SourceInput,
} from "../spreadsheet/index.ts";

interface Props {
  event: EventRecord;
  pasted: string;
  onClose: () => void;
}

export function ImportDialog({ event, pasted, onClose }: Props): ReactElement {
  const [source, setSource] = useState<Source>(pasted);
  const action = useAction("events", "import", { record: event });
  const preview = useMutation({ mutationFn: () => action.preview({}, { csv: source }) });
  const commit = useMutation({
    mutationFn: () => action.run({}, { csv: source }),
    onSuccess: onClose,
  });
  const step = preview.data ? commit : preview;

  function change(next: Source): void {
    setSource(next);
    preview.reset();
    commit.reset();
  }

  return (
    <Modal
      width="md"
      title="Import outcomes"
      description="Rows are matched by the Character column and added to the grid. Nobody is paid yet."
      onClose={onClose}
    >
      <Box sx={{ display: "grid", gap: 2 }}>
        <SourceInput value={source} onChange={change} accept=".csv,.tsv,.txt">
          <DownloadButton
            label="Template"
            save={() => download(`${event.name}.csv`, "/events/{id}/template", { id: event.id })}
          />
        </SourceInput>
        {preview.data && <ChangesByRecord changes={preview.data} />}
        <Refusal error={step.error} />
        <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="contained"
            disabled={source === ""}
            loading={step.isPending}
            onClick={() => step.mutate()}
          >
            {preview.data ? "Add to the grid" : "Check"}
          </Button>
        </Box>
      </Box>
    </Modal>
  );
}
