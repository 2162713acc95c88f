import type { ReactElement } from "react";
import type { EventRecord } from "../../server/features/events/api.ts";
import { useAction } from "../actions/index.ts";
import { download } from "../kit/index.ts";
import { DownloadButton, UploadDialog, useUpload } from "../spreadsheet/index.ts";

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
  return (
    <UploadDialog
      upload={upload}
      title="Import outcomes"
      description="Rows are matched by the Character column and added to the grid. Nobody is paid yet."
      label="Add to the grid"
      onClose={onClose}
    >
      <DownloadButton
        label="Template"
        save={(format) =>
          download(`${event.name}.${format}`, "/events/{id}/template", { id: event.id, format })
        }
      />
    </UploadDialog>
  );
}
