import { Box, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { Application } from "../../../server/features/applications/api.ts";
import { AutoPreview } from "../../actions/AutoPreview.tsx";
import { inputForm, useAction } from "../../actions/index.ts";
import { Loading, Modal } from "../../kit/index.ts";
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

/** The preview comes first and unasked, so that a plain approval is one more key. */
export function ApproveDialog(props: DecisionProps & { isRuling: boolean }): ReactElement {
  const { application, isRuling, onClose, onDone } = props;
  const { id, title, revision } = application;
  const { fields, preview, run } = useAction("applications", "approve", {
    record: application,
  });
  const [previewed, setPreviewed] = useState(false);
  const notify = useNotify();
  const { notes } = fields;

  async function approve({ notes }: { notes?: string }): Promise<void> {
    await run({ notes, revision });
    notify(`Approved: ${title}`, { type: "success" });
    onClose();
    onDone();
  }

  return (
    <Modal
      title={`Approve: ${title}`}
      description="Nothing has changed yet. This is what will:"
      onClose={onClose}
    >
      <Box
        tabIndex={0}
        role="group"
        aria-label="Preview"
        sx={{ mb: 3, maxHeight: "45dvh", overflowY: "auto" }}
      >
        {notes ? (
          <AutoPreview load={() => preview({ revision })} onShown={() => setPreviewed(true)} />
        ) : (
          <Loading />
        )}
      </Box>
      {notes && previewed && (
        <SchemaForm
          schema={isRuling ? RULING_FORM : { type: "object", properties: { notes } }}
          draftKey={`approve.${id}`}
          focus={isRuling ? "notes" : undefined}
          onSubmit={approve}
          submitLabel="Approve"
          submitProps={{ autoFocus: !isRuling }}
          buttons={
            <Button color="inherit" onClick={onClose}>
              Cancel
            </Button>
          }
        />
      )}
    </Modal>
  );
}
