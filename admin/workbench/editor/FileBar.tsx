import DeleteOutlined from "@mui/icons-material/DeleteOutlined";
import NoteAddOutlined from "@mui/icons-material/NoteAddOutlined";
import { Autocomplete, Box, IconButton, TextField, Tooltip } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { RuleDraft } from "../../../server/features/workbench/api.ts";
import { ActionDialog, type FormInput, inputForm } from "../../actions/index.ts";
import { StatusChip } from "../../kit/index.ts";
import { dropBuffers } from "./file-buffer.ts";

interface Props {
  draft: RuleDraft;
  paths: string[];
  path: string;
  /** The open file's text on the server. */
  saved: string | undefined;
  onOpen: (path: string) => void;
}

const NEW_FILE = inputForm<"rule_drafts", "save_file">({
  path: {
    type: "string",
    title: "Path",
    description: "A new table also needs an entry in its game's tables.yaml.",
  },
});

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function FileBar({ draft, paths, path, saved, onOpen }: Props): ReactElement {
  const [dialog, setDialog] = useState<"add" | "delete" | null>(null);
  // Each file guards itself, so an edit to another one is no reason to refuse.
  const record = { id: draft.id, actions: draft.actions };
  const shared = {
    resource: "rule_drafts",
    name: "save_file",
    record,
    onClose: () => setDialog(null),
  } as const;
  return (
    <Box
      sx={{
        display: "flex",
        alignItems: "center",
        gap: 0.5,
        p: 1.25,
        borderBottom: 1,
        borderColor: "divider",
      }}
    >
      <Autocomplete
        disableClearable
        autoHighlight
        selectOnFocus
        options={paths}
        value={path}
        onChange={(_, chosen) => onOpen(chosen)}
        groupBy={folderOf}
        renderOption={({ key, ...props }, option) => (
          <Box component="li" key={key} {...props} sx={{ gap: 1 }}>
            {option.slice(folderOf(option).length)}
            {draft.edits.some((edit) => edit.path === option) && (
              <StatusChip label="Edited" tone="info" />
            )}
          </Box>
        )}
        renderInput={(params) => <TextField {...params} label="File" sx={{ m: 0 }} />}
        sx={{ flex: 1, minWidth: 0 }}
      />
      <Tooltip title="New file">
        <IconButton onClick={() => setDialog("add")}>
          <NoteAddOutlined />
        </IconButton>
      </Tooltip>
      <Tooltip title="Delete this file">
        <IconButton onClick={() => setDialog("delete")}>
          <DeleteOutlined />
        </IconButton>
      </Tooltip>
      {dialog === "add" && (
        <ActionDialog
          {...shared}
          label="Add the file"
          title="New file"
          description="A file in a new folder under games/ starts a new game."
          schema={NEW_FILE}
          defaultValues={{ path: folderOf(path) }}
          transform={(values): FormInput<"rule_drafts", "save_file"> => ({
            path: values.path,
            text: `${/(\w*)[\w.]*\.yaml$/.exec(String(values.path))?.[1]}:\n`,
          })}
          success={false}
          onDone={(answer) => onOpen(answer.path)}
        />
      )}
      {dialog === "delete" && (
        <ActionDialog
          {...shared}
          label="Delete the file"
          description={`Takes ${path} out of this draft. The live rules keep it until the draft is published.`}
          schema={{ type: "object" }}
          fixed={{ path, previous: saved }}
          success="The file is deleted."
          onDone={() => dropBuffers(draft.id, path)}
        />
      )}
    </Box>
  );
}
