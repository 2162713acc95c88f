// What can be done alike to a row, a column and a field.

import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import { inputForm, useAction } from "../../actions/index.ts";
import { MenuButton, messageOf } from "../../kit/index.ts";
import { choiceOf } from "../wording.ts";
import { EditDialog, useEdit } from "./editing.tsx";

export interface Entry {
  path: string;
  id?: string;
  column?: boolean;
}

type Option = { id: string; label: string };

/** For an edit that has no form on which to show its refusal. */
export function useComplaint(): (error: unknown) => void {
  const notify = useNotify();
  return (error) => notify(messageOf(error), { type: "error" });
}

export function useMoves(entry: Entry): Record<string, () => void> {
  const move = useEdit("move_entry");
  const complain = useComplaint();
  const by = (places: number) => () => void move({ ...entry, by: places }).catch(complain);
  return entry.column
    ? { "Move left": by(-1), "Move right": by(1) }
    : { "Move up": by(-1), "Move down": by(1), "Move to the top": by(-1000) };
}

interface RenameProps {
  entry: Entry;
  label: string;
  /** The rows that it can be merged into. */
  into?: Option[] | undefined;
  onEdited?: (path: string) => void;
  onClose: () => void;
}

export function RenameDialog({ entry, label, into, ...rest }: RenameProps): ReactElement {
  const { id, to, carry_over } = useAction("rule_drafts", "rename").fields;
  const needed = {
    ...(entry.id === undefined && { id }),
    to: into ? choiceOf("Merge into", into) : to,
  };
  const isCarried = !entry.column && !entry.path.endsWith("/settings.yaml");
  return (
    <EditDialog
      name="rename"
      subject={label}
      schema={inputForm<"rule_drafts", "rename">(needed, isCarried ? { carry_over } : {})}
      fixed={{ ...entry, merge: into !== undefined }}
      defaultValues={into ? undefined : { to: entry.id }}
      transform={(values) => ({ carry_over: false, ...values })}
      {...(into && {
        label: "Merge",
        description: "This row goes, and the one that you choose takes its place everywhere.",
      })}
      {...rest}
    />
  );
}

interface MenuProps {
  entry: Entry;
  label: string;
  /** Stand first. */
  items: Record<string, () => void>;
  /** Asked only when it is needed, since a table may have many rows. */
  others?: () => Option[];
}

export function EntryMenu({ entry, label, items, others }: MenuProps): ReactElement {
  const [dialog, setDialog] = useState<"rename" | "merge" | "delete" | null>(null);
  const onClose = (): void => setDialog(null);
  return (
    <>
      <MenuButton
        label={`Actions for ${label}`}
        items={{
          ...items,
          ...useMoves(entry),
          "Rename the id": () => setDialog("rename"),
          "Merge into another": others !== undefined && (() => setDialog("merge")),
          Delete: () => setDialog("delete"),
        }}
      />
      {dialog === "delete" && (
        <EditDialog
          name="remove_entry"
          subject={label}
          description="What a sheet uses cannot be deleted, so retire that instead."
          schema={{ type: "object" }}
          fixed={entry}
          onClose={onClose}
        />
      )}
      {dialog && dialog !== "delete" && (
        <RenameDialog
          entry={entry}
          label={label}
          into={dialog === "merge" ? others?.() : undefined}
          onClose={onClose}
        />
      )}
    </>
  );
}
