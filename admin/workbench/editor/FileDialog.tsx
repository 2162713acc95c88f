import type { ReactElement, ReactNode } from "react";
import type { Outline, OutlineFile } from "../../../server/features/workbench/api.ts";
import { ActionDialog, type FormInput, inputForm, useAction } from "../../actions/index.ts";
import { useApi } from "../../kit/index.ts";
import { choiceOf } from "../wording.ts";
import { EditDialog, useEditing } from "./editing.tsx";
import { RenameDialog } from "./entry-menu.tsx";
import type { Open } from "./remarks.ts";

export type FileDialogName =
  "table" | "chapter" | "game" | "file" | "rename_table" | "rename_entry" | "revert" | "delete";

interface Props {
  name: FileDialogName;
  game: Outline[number];
  file: OutlineFile;
  onOpen: Open;
  onClose: () => void;
}

const NEW_FILE = inputForm<"rule_drafts", "save_file">({ path: { type: "string", title: "Path" } });

function keyOf(path: string): string {
  return /(\w*)[\w.]*\.yaml$/.exec(path)?.[1] ?? "";
}

function NewGame({ onOpen, onClose }: Props): ReactNode {
  const starters = useApi("/rules/starters").data;
  const { fields } = useAction("rule_drafts", "add_game");
  if (!starters) return null;
  const from = {
    ...choiceOf("Start from", starters),
    description: "Leave it empty for a blank game.",
  };
  const schema = inputForm<"rule_drafts", "add_game">({ label: fields.label }, { from });
  return (
    <EditDialog
      name="add_game"
      title="New game"
      schema={schema}
      onEdited={onOpen}
      onClose={onClose}
    />
  );
}

function NewTable({ game, onOpen, onClose }: Props): ReactElement {
  const { label, topic, bands } = useAction("rule_drafts", "add_table").fields;
  const topics = game.files.flatMap(({ view, topic }) => (view === "grid" ? topic : []));
  const optional = { topic: { ...topic, "x-suggestions": [...new Set(topics)] }, bands };
  return (
    <EditDialog
      name="add_table"
      title="New table"
      schema={inputForm<"rule_drafts", "add_table">({ label }, optional)}
      fixed={{ game: game.id }}
      onEdited={onOpen}
      onClose={onClose}
    />
  );
}

function NewFile({ file, onOpen, onClose }: Props): ReactElement {
  return (
    <ActionDialog
      resource="rule_drafts"
      name="save_file"
      record={useEditing().record}
      label="Add the file"
      title="New YAML file"
      description="For rules that are no table, such as checks.yaml or moves.yaml."
      schema={NEW_FILE}
      defaultValues={{ path: file.path.replace(/(chapters\/)?[^/]*$/, "") }}
      transform={({ path }): FormInput<"rule_drafts", "save_file"> => ({
        path,
        text: `${keyOf(String(path))}:\n`,
      })}
      success={false}
      onDone={(answer) => onOpen(answer.path)}
      onClose={onClose}
    />
  );
}

export function FileDialog(props: Props): ReactElement {
  const { name, game, file, onOpen, onClose } = props;
  const { path, label } = file;
  const opening = { onEdited: onOpen, onClose };
  const asksNothing = {
    schema: { type: "object" },
    fixed: { path },
    subject: label,
    onClose,
  } as const;
  switch (name) {
    case "table":
      return <NewTable {...props} />;
    case "game":
      return <NewGame {...props} />;
    case "file":
      return <NewFile {...props} />;
    case "chapter":
      return (
        <EditDialog name="add_chapter" title="New chapter" fixed={{ game: game.id }} {...opening} />
      );
    case "rename_table":
      return (
        <RenameDialog
          entry={{ path: `games/${game.id}/tables.yaml`, id: keyOf(path) }}
          label={label}
          {...opening}
        />
      );
    case "rename_entry":
      return <RenameDialog entry={{ path }} label={label} onClose={onClose} />;
    case "revert":
      return <EditDialog name="revert_file" {...asksNothing} />;
    case "delete":
      return (
        <EditDialog
          name="remove_entry"
          description="Takes the file out of this draft. The live rules keep it until the draft is published."
          {...asksNothing}
        />
      );
  }
}
