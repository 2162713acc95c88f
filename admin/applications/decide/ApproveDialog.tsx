import { Box, Button } from "@mui/material";
import { type ReactElement, useRef, useState } from "react";
import { useNotify } from "react-admin";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { Application } from "../../../server/features/applications/api.ts";
import type { Change } from "../../../server/runtime/api.ts";
import { AutoPreview } from "../../actions/AutoPreview.tsx";
import { inputForm, previewHeading, useAction } from "../../actions/index.ts";
import { Modal } from "../../kit/index.ts";
import { SchemaForm } from "../../schema-form/index.ts";

export interface DecisionProps {
  /** As the reviewer read it. */
  application: Application;
  onClose: () => void;
  onDone: () => void;
}

export const RULING: FormSchema = {
  type: "string",
  title: "The ruling",
  description: "The player reads it, and it stays in the character's history.",
  "x-widget": "paragraph",
};

const RULING_FORM = inputForm<"applications", "approve">({ notes: RULING });

const NOTES_FORM = inputForm<"applications", "approve">(
  {},
  { notes: { type: "string", title: "Notes for the player", "x-widget": "paragraph" } },
);

/**
 * The preview comes unasked, so that a plain approval is one more key. The form does not wait for
 * it, or on a slow line that key would be lost.
 */
export function ApproveDialog(props: DecisionProps & { isRuling: boolean }): ReactElement {
  const { application, isRuling, onClose, onDone } = props;
  const { id, title, revision } = application;
  const { preview, run } = useAction("applications", "approve", { record: application });
  const previewing = useRef<Promise<unknown>>(undefined);
  const isCancelled = useRef(false);
  const [isRefused, setRefused] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const notify = useNotify();

  function loadPreview(): Promise<Change[]> {
    const changes = preview({ revision });
    previewing.current = changes;
    changes.catch(() => setRefused(true));
    return changes;
  }

  function cancel(): void {
    isCancelled.current = true;
    onClose();
  }

  async function approve({ notes }: { notes?: string }): Promise<boolean> {
    await previewing.current;
    // Esc, pressed while the preview was on its way, has called it off.
    if (isCancelled.current) return false;
    await run({ notes, revision }).catch((error: unknown) => {
      setFailure(error);
      throw error;
    });
    notify(`Approved: ${title}`, { type: "success" });
    onClose();
    onDone();
    return true;
  }

  return (
    <Modal title={`Approve: ${title}`} description={previewHeading(failure)} onClose={cancel}>
      <Box
        tabIndex={0}
        role="group"
        aria-label="Preview"
        sx={{ mb: 3, maxHeight: "45dvh", overflowY: "auto" }}
      >
        <AutoPreview load={loadPreview} onShown={() => setRefused(false)} />
      </Box>
      {!isRefused && (
        <SchemaForm
          schema={isRuling ? RULING_FORM : NOTES_FORM}
          draftKey={`approve.${id}`}
          focus={isRuling ? "notes" : undefined}
          onSubmit={approve}
          submitLabel="Approve"
          submitProps={{ autoFocus: !isRuling }}
          buttons={
            <Button color="inherit" onClick={cancel}>
              Cancel
            </Button>
          }
        />
      )}
    </Modal>
  );
}
