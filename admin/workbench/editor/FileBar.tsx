import Add from "@mui/icons-material/Add";
import Undo from "@mui/icons-material/Undo";
import {
  Autocomplete,
  Box,
  Button,
  createFilterOptions,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Outline, OutlineFile } from "../../../server/features/workbench/api.ts";
import { MenuButton, StatusChip } from "../../kit/index.ts";
import { useEditing } from "./editing.tsx";
import { useMoves } from "./entry-menu.tsx";
import { FileDialog, type FileDialogName } from "./FileDialog.tsx";
import type { Open } from "./remarks.ts";

interface Props {
  outline: Outline;
  file: OutlineFile;
  asText: boolean;
  onOpen: Open;
}

type Option = OutlineFile & { group: string };

const VIEW_NAMES = { grid: "Grid", fields: "Form" };
const byWords = createFilterOptions<Option>({
  stringify: ({ label, group, path }) => `${group} ${label} ${path}`,
});

export function FileBar({ outline, file, asText, onOpen }: Props): ReactElement {
  const { draft, undo } = useEditing();
  const [dialog, setDialog] = useState<FileDialogName | null>(null);
  const { path, view } = file;
  const moves = useMoves({ path });
  const game = outline.find(({ files }) => files.includes(file));
  const options = outline
    .toSorted((one, other) => Number(other === game) - Number(one === game))
    .flatMap(({ label, files }) =>
      files.map((each) => ({ ...each, group: `${label} · ${each.topic}` })),
    );
  const isEdited = (each: string): boolean => draft.edits.some((edit) => edit.path === each);
  const isChapter = path.endsWith(".md");
  const ask = (name: FileDialogName, when = true): (() => void) | false =>
    when && (() => setDialog(name));
  const inGame = Boolean(game?.id);
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1, mb: 2 }}>
      <Autocomplete
        disableClearable
        autoHighlight
        selectOnFocus
        options={options}
        value={options.find((option) => option.path === path)}
        getOptionKey={(option) => option.path}
        isOptionEqualToValue={(one, other) => one.path === other.path}
        filterOptions={byWords}
        onChange={(_, chosen) => onOpen(chosen.path, { text: asText })}
        groupBy={({ group }) => group}
        renderOption={({ key, ...props }, option) => (
          <Box component="li" key={key} {...props} sx={{ gap: 1 }}>
            {option.label}
            {isEdited(option.path) && (
              <StatusChip label={option.deleted ? "Deleted" : "Edited"} tone="info" />
            )}
          </Box>
        )}
        renderInput={(params) => (
          <TextField
            {...params}
            label={`Find in ${game?.label}`}
            sx={{ m: 0, bgcolor: "background.paper" }}
          />
        )}
        sx={{ flex: "1 1 260px", maxWidth: 460 }}
      />
      {view !== "text" && (
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label="View"
          value={asText}
          onChange={(_, text: boolean | null) => text !== null && onOpen(path, { text })}
        >
          <ToggleButton value={false}>{VIEW_NAMES[view]}</ToggleButton>
          <ToggleButton value={true}>YAML</ToggleButton>
        </ToggleButtonGroup>
      )}
      <Box sx={{ ml: "auto", display: "flex", alignItems: "center" }}>
        <Button startIcon={<Undo />} disabled={!undo} onClick={undo}>
          Undo
        </Button>
        <MenuButton
          label="New"
          icon={<Add />}
          items={{
            Table: ask("table", inGame),
            Chapter: ask("chapter", inGame),
            Game: ask("game"),
            "YAML file": ask("file"),
          }}
        />
        <MenuButton
          label="Actions for this file"
          items={{
            ...(isChapter && moves),
            "Rename the table’s id": ask(
              "rename_table",
              view === "grid" && !path.endsWith("/settings.yaml"),
            ),
            "Rename an id": ask("rename_entry", inGame && view === "text" && !isChapter),
            Revert: ask("revert", isEdited(path) && !file.deleted),
            Delete: ask("delete", !file.deleted),
          }}
        />
      </Box>
      {dialog && game && (
        <FileDialog
          name={dialog}
          game={game}
          file={file}
          onOpen={onOpen}
          onClose={() => setDialog(null)}
        />
      )}
    </Box>
  );
}
