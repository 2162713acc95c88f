import { Box, Button } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Modal } from "../kit/index.ts";
import { ChangesByRecord } from "./ChangesByRecord.tsx";
import { FileFaults } from "./FileFaults.tsx";
import { SourceInput } from "./SourceInput.tsx";
import type { Upload } from "./use-upload.ts";

interface Props {
  upload: Upload;
  title: string;
  description: ReactNode;
  /** Of the button that follows the preview. */
  label: string;
  /** Rows without a fault that staff may still want to leave out. */
  doubtful?: number[] | undefined;
  /** Beside the button that chooses a file. */
  children?: ReactNode;
  onClose: () => void;
}

/** Takes a file, shows what it would do, and then does it. */
export function UploadDialog({ upload, onClose, ...props }: Props): ReactElement {
  const { source, preview, commit } = upload;
  const step = preview.data ? commit : preview;
  return (
    <Modal width="md" title={props.title} description={props.description} onClose={onClose}>
      <Box sx={{ display: "grid", gap: 2 }}>
        <SourceInput value={source} onChange={upload.setSource}>
          {props.children}
        </SourceInput>
        {preview.data && <ChangesByRecord changes={preview.data} />}
        <FileFaults upload={upload} error={step.error} doubtful={props.doubtful} />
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
            {preview.data ? props.label : "Check"}
          </Button>
        </Box>
      </Box>
    </Modal>
  );
}
