import Add from "@mui/icons-material/Add";
import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import {
  Box,
  Button,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  useMediaQuery,
} from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Grid, GridColumn, GridRow } from "../../../server/features/workbench/api.ts";
import { download, Loaded, SectionCard, useApi } from "../../kit/index.ts";
import { copiedCells } from "../../spreadsheet/copied.ts";
import { DownloadButton, Refusal } from "../../spreadsheet/index.ts";
import { useEdit, useEditing } from "../editor/editing.tsx";
import { EntryMenu } from "../editor/entry-menu.tsx";
import { type Remark, remarkText } from "../editor/remarks.ts";
import { FieldDialog } from "../fields/FieldDialog.tsx";
import { CellGrid } from "./CellGrid.tsx";
import { ImportDialog, RowDialog } from "./dialogs.tsx";
import { hasHeadings, layBlock } from "./paste.ts";

interface Props {
  path: string;
  remarks: Remark[];
}

type Dialog = { row: GridRow | undefined } | { column: string | undefined } | { pasted: string };

/** A cell that is needed and empty takes the blame for what its row lacks. */
function problemsIn(row: GridRow, { columns }: Grid, remarks: Remark[]): Record<string, string> {
  const problems: Record<string, string> = {};
  const lacking = columns.filter(({ id, required }) => required && !row.cells[id]);
  for (const { id } of lacking) problems[id] = "This is needed.";
  for (const remark of remarks.filter(({ path }) => path?.[1] === row.id)) {
    const column = columns.find(({ id }) => id === remark.path?.[2])?.id;
    if (column || lacking.length === 0) problems[column ?? "label"] ??= remarkText(remark);
  }
  return problems;
}

function summaryOf({ cells }: GridRow, { columns }: Grid): string {
  const filled = columns.slice(1).filter(({ id }) => cells[id] && id !== "description");
  return filled.map(({ id, label }) => `${label}: ${cells[id]}`).join(" · ");
}

function Table({ path, remarks, grid }: Props & { grid: Grid }): ReactElement {
  const { draft } = useEditing();
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  const fields = useApi("/rule_drafts/{id}/fields", { id: draft.id, path }).data;
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const setCells = useEdit("set_cells");
  const write = useMutation({
    async mutationFn([text, row, column]: [string, string, string]): Promise<void> {
      const block = copiedCells(text);
      if (hasHeadings(block, grid)) setDialog({ pasted: text });
      else await setCells({ path, rows: layBlock(block, grid, row, column) });
    },
  });
  const isSettings = path.endsWith("/settings.yaml");
  const onClose = (): void => setDialog(null);
  const problemsOf = (row: GridRow): Record<string, string> => problemsIn(row, grid, remarks);

  function rowMenu(row: GridRow): ReactNode {
    const { id, cells } = row;
    const retire = (): void => write.mutate([cells.retired ? "No" : "Yes", id, "retired"]);
    const others = (): { id: string; label: string }[] =>
      grid.rows.flatMap((it) => (it === row ? [] : { id: it.id, label: it.cells.label ?? it.id }));
    return (
      <EntryMenu
        entry={{ path, id }}
        label={cells.label || id}
        items={{
          "Edit as a form": () => setDialog({ row }),
          [cells.retired ? "Offer it again" : "Retire"]: retire,
        }}
        others={isSettings ? undefined : others}
      />
    );
  }
  function columnMenu({ id, label }: GridColumn): ReactNode {
    if (!fields?.fields.some((field) => field.id === id)) return null;
    const items = { "Edit the column": () => setDialog({ column: id }) };
    return <EntryMenu entry={{ path, id, column: true }} label={label} items={items} />;
  }

  const actions = (
    <Box>
      <Button startIcon={<Add />} onClick={() => setDialog({ row: undefined })}>
        Add a row
      </Button>
      {!isSettings && (
        <Button startIcon={<Add />} onClick={() => setDialog({ column: undefined })}>
          Add a column
        </Button>
      )}
      <Button startIcon={<UploadFileOutlined />} onClick={() => setDialog({ pasted: "" })}>
        Import
      </Button>
      <DownloadButton
        label="Export"
        save={(format) =>
          download(`${grid.label}.${format}`, "/rule_drafts/{id}/export", {
            id: draft.id,
            path,
            format,
          })
        }
      />
    </Box>
  );
  return (
    <SectionCard flush title={grid.label} subtitle={grid.description} actions={actions}>
      <Refusal error={write.error} />
      {phone ? (
        <List dense aria-label={grid.label}>
          {grid.rows.map((row) => {
            const problems = Object.entries(problemsOf(row)).map(
              ([id, text]) => `${grid.columns.find((column) => column.id === id)?.label}: ${text}`,
            );
            return (
              <ListItem key={row.id} disablePadding secondaryAction={rowMenu(row)}>
                <ListItemButton onClick={() => setDialog({ row })}>
                  <ListItemText
                    primary={row.cells.label}
                    secondary={problems.join(" ") || summaryOf(row, grid)}
                    slotProps={{
                      secondary: { sx: { color: problems.length > 0 ? "error.main" : undefined } },
                    }}
                  />
                </ListItemButton>
              </ListItem>
            );
          })}
        </List>
      ) : (
        <CellGrid
          path={path}
          grid={grid}
          problemsOf={problemsOf}
          rowMenu={rowMenu}
          columnMenu={columnMenu}
          onPaste={(...place) => write.mutate(place)}
        />
      )}
      {dialog && "row" in dialog && (
        <RowDialog path={path} grid={grid} row={dialog.row} onClose={onClose} />
      )}
      {dialog && "pasted" in dialog && (
        <ImportDialog path={path} pasted={dialog.pasted} onClose={onClose} />
      )}
      {dialog && "column" in dialog && fields && (
        <FieldDialog path={path} list={fields} id={dialog.column} onClose={onClose} />
      )}
    </SectionCard>
  );
}

export function TableEditor(props: Props): ReactElement {
  const grid = useApi("/rule_drafts/{id}/grid", { id: useEditing().draft.id, path: props.path });
  return <Loaded query={grid}>{(loaded) => <Table {...props} grid={loaded} />}</Loaded>;
}
