import type { ReactElement } from "react";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { Grid, GridColumn, GridRow } from "../../../server/features/workbench/api.ts";
import { useAction } from "../../actions/index.ts";
import { UploadDialog, useUpload } from "../../spreadsheet/index.ts";
import { EditDialog, useEdit, useEditing } from "../editor/editing.tsx";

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
  const { record, inTurn } = useEditing();
  const action = useAction("rule_drafts", "import_rows", { record });
  const importRows = useEdit("import_rows");
  const upload = useUpload({
    pasted,
    preview: (csv, choices) => inTurn(() => action.preview({ path, ...choices }, { csv })),
    run: (csv, choices) => importRows({ path, ...choices }, csv),
    onDone: onClose,
  });
  // Any name makes a new row, so a row of totals is no fault.
  const added = upload.preview.data?.filter(({ resource }) => resource === "new_rule_rows");
  return (
    <UploadDialog
      upload={upload}
      title="Import rows"
      description={action.description?.description}
      label="Add to the draft"
      doubtful={[...new Set(added?.map(({ record_id }) => Number(record_id)))]}
      onClose={onClose}
    />
  );
}
