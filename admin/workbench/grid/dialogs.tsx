import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { Grid, GridColumn, GridRow } from "../../../server/features/workbench/api.ts";
import { useAction } from "../../actions/index.ts";
import { Modal } from "../../kit/index.ts";
import { FileFaults, SourceInput, useUpload } from "../../spreadsheet/index.ts";
import { EditDialog, useEdit } from "../editor/editing.tsx";

function inputOf({ id, label, description, choices, fallback }: GridColumn): FormSchema {
  return {
    type: "string",
    title: label,
    description:
      [description, fallback && `${fallback} if left empty.`].filter(Boolean).join(" ") ||
      undefined,
    ...(choices && { enum: choices, "x-labels": choices }),
    ...(id === "description" && { "x-widget": "paragraph" }),
  };
}

interface RowProps {
  path: string;
  grid: Grid;
  /** Absent for a new one. */
  row?: GridRow | undefined;
  onClose: () => void;
}

/** One row as a form. Only the cells that were changed are sent. */
export function RowDialog({ path, grid: { columns }, row, onClose }: RowProps): ReactElement {
  const previous = row?.cells;
  const filled = Object.entries(previous ?? {}).filter(([, text]) => text !== "");
  function changesIn(values: Record<string, unknown>): Record<string, string> {
    const typed = columns.map(({ id }) => [id, String(values[id] ?? "")] as const);
    return Object.fromEntries(typed.filter(([id, text]) => text !== (previous?.[id] ?? "")));
  }
  return (
    <EditDialog
      name="set_cells"
      title={previous?.label ?? "New row"}
      description=""
      variant={row?.id}
      schema={{
        type: "object",
        properties: Object.fromEntries(columns.map((column) => [column.id, inputOf(column)])),
        required: columns.flatMap(({ id, required }) => (required ? id : [])),
      }}
      defaultValues={Object.fromEntries(filled)}
      errorPrefix="rows.0"
      transform={(values) => ({
        path,
        rows: [{ id: row?.id, cells: changesIn(values), previous }],
      })}
      onClose={onClose}
    />
  );
}

interface ImportProps {
  path: string;
  pasted: string;
  onClose: () => void;
}

export function ImportDialog({ path, pasted, onClose }: ImportProps): ReactElement {
  const { description } = useAction("rule_drafts", "import_rows");
  const importRows = useEdit("import_rows");
  const upload = useUpload({
    pasted,
    run: (source, choices) => importRows({ path, ...choices }, source),
    onDone: onClose,
  });
  const { source, commit } = upload;
  return (
    <Modal width="md" title="Import rows" description={description?.description} onClose={onClose}>
      <Box sx={{ display: "grid", gap: 2 }}>
        <SourceInput value={source} onChange={upload.setSource} />
        <FileFaults upload={upload} error={commit.error} />
        <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="contained"
            disabled={source === ""}
            loading={commit.isPending}
            onClick={() => commit.mutate()}
          >
            Add to the draft
          </Button>
        </Box>
      </Box>
    </Modal>
  );
}
