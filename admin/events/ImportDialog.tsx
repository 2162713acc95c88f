import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import type { EventRecord } from "../../server/features/events/api.ts";
import { useAction } from "../actions/index.ts";
import { download, Modal } from "../kit/index.ts";
import {
  ChangesByRecord,
  DownloadButton,
  FileFaults,
  SourceInput,
  useUpload,
} from "../spreadsheet/index.ts";

interface Props {
  event: EventRecord;
  pasted: string;
  onClose: () => void;
}

export function ImportDialog({ event, pasted, onClose }: Props): ReactElement {
  const action = useAction("events", "import", { record: event });
  const upload = useUpload({
    pasted,
    preview: (csv, choices) => action.preview(choices, { csv }),
    run: (csv, choices) => action.run(choices, { csv }),
    onDone: onClose,
  });
  const { source, preview, commit } = upload;
  const step = preview.data ? commit : preview;

  return (
    <Modal
      width="md"
      title="Import outcomes"
      description="Rows are matched by the Character column and added to the grid. Nobody is paid yet."
      onClose={onClose}
    >
      <Box sx={{ display: "grid", gap: 2 }}>
        <SourceInput value={source} onChange={upload.setSource}>
          <DownloadButton
            label="Template"
            save={(format) =>
              download(`${event.name}.${format}`, "/events/{id}/template", { id: event.id, format })
            }
          />
        </SourceInput>
        <FileFaults upload={upload} error={step.error} />
        {preview.data && <ChangesByRecord changes={preview.data} />}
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
