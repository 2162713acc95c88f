// What the grid, the form builder and their dialogs share: the draft, and the way back from each edit.

import { createContext, type ReactElement, useContext, useRef, useState } from "react";
import { useNotify } from "react-admin";
import type { DraftEdit, FileEdit, RuleDraft } from "../../../server/features/workbench/api.ts";
import type { ActionProps } from "../../actions/ActionDialog.tsx";
import {
  ActionDialog,
  type ActionInput,
  type ActionName,
  type ActionRecord,
  useAction,
} from "../../actions/index.ts";
import type { ActionAnswer } from "../../client/calls.ts";
import { isRefusal } from "../../client/request.ts";
import { messageOf } from "../../kit/index.ts";
import { saveAll } from "./file-buffer.ts";

const MOST_UNDOS = 100;

export type EditName = {
  [Name in ActionName<"rule_drafts">]: ActionAnswer<"rule_drafts", Name> extends DraftEdit
    ? Name
    : never;
}[ActionName<"rule_drafts">];

export interface Editing {
  draft: RuleDraft;
  /** Without its version: each edit guards what it touches, so another's edit elsewhere stops nothing. */
  record: ActionRecord;
  /** Runs after every edit that is already under way. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
  done(edit: DraftEdit): void;
  /** Absent while there is nothing to undo. */
  undo: (() => void) | undefined;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  return useContext(EditingContext) as Editing;
}

export function useEditingOf(draft: RuleDraft, show: (path: string) => void): Editing {
  const [history, setHistory] = useState<{ from: string; files: FileEdit[] }[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const record = { id: draft.id, actions: draft.actions };
  const action = useAction("rule_drafts", "undo", { record });
  const notify = useNotify();

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.current.then(() => saveAll(draft.id)).then(work);
    queue.current = result.catch(() => {});
    return result;
  }
  const last = history.at(-1);
  async function undo({ from, files }: NonNullable<typeof last>): Promise<void> {
    setHistory(history.slice(0, -1));
    try {
      await inTurn(() => action.run({ files }, { variant: files.map(({ path }) => path) }));
      show(from);
    } catch (error) {
      if (!isRefusal(error)) setHistory(history);
      notify(messageOf(error), { type: "error" });
    }
  }
  return {
    draft,
    record,
    inTurn,
    done({ path: from, undo: files }) {
      if (files.length > 0) setHistory((all) => [...all.slice(1 - MOST_UNDOS), { from, files }]);
    },
    undo: last && (() => void undo(last)),
  };
}

/** An edit that needs no form. It throws if it is refused. */
export function useEdit<Name extends EditName>(
  name: Name,
): (input: Omit<ActionInput<"rule_drafts", Name>, "csv">, csv?: string | Blob) => Promise<void> {
  const { record, inTurn, done } = useEditing();
  const action = useAction("rule_drafts", name, { record });
  return async (input, csv) => {
    done((await inTurn(() => action.run(input, { csv, variant: input }))) as DraftEdit);
  };
}

type DialogProps<Name extends EditName> = Omit<
  ActionProps<"rule_drafts", Name>,
  "resource" | "onDone"
> & {
  onClose: () => void;
  onEdited?: (path: string) => void;
};

export function EditDialog<Name extends EditName>({
  onEdited,
  ...props
}: DialogProps<Name>): ReactElement {
  const { record, done } = useEditing();
  return (
    <ActionDialog
      resource="rule_drafts"
      record={record}
      success={false}
      {...props}
      onDone={(answer) => {
        done(answer as DraftEdit);
        onEdited?.((answer as DraftEdit).path);
      }}
    />
  );
}
