import { type ChangeEvent, type KeyboardEvent, type ReactElement, useState } from "react";
import type { GridColumn } from "../../../server/features/workbench/api.ts";
import { messageOf } from "../../kit/index.ts";

interface Props {
  column: GridColumn;
  rowId: string;
  /** The row's name. */
  name: string;
  text: string;
  problem?: string | undefined;
  placeholder?: string;
  /** `seen` is what the cell held when the edit began. */
  save: (text: string, seen: string) => Promise<void>;
}

interface Typed {
  text: string;
  seen: string;
  state: "typing" | "saving" | "refused";
  failure?: string;
}

/** What is typed stays in the cell until the draft has it, and so does the reason if it is refused. */
export function Cell({
  column,
  rowId,
  name,
  text,
  problem,
  placeholder,
  save,
}: Props): ReactElement {
  const [typed, setTyped] = useState<Typed | null>(null);
  const shown = typed?.text ?? text;
  const complaint = typed?.failure ?? problem;

  function typing({ target }: ChangeEvent<{ value: string }>): Typed {
    const seen = typed?.state === "saving" ? typed.text : text;
    return {
      text: target.value,
      seen: typed?.state === "typing" ? typed.seen : seen,
      state: "typing",
    };
  }
  async function commit(edit: Typed | null): Promise<void> {
    if (!edit || edit.state === "saving") return;
    const seen = edit.state === "refused" ? text : edit.seen;
    if (edit.text === seen) return setTyped(null);
    const saving: Typed = { text: edit.text, seen, state: "saving" };
    setTyped(saving);
    const refused = await save(edit.text, seen).then(
      () => null,
      (error): Typed => ({
        ...saving,
        state: "refused",
        failure: messageOf(error).replace(/^Row \d+[^:]*: /, ""),
      }),
    );
    setTyped((now) => (now === saving ? refused : now));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") setTyped(null);
    if (event.key === "Enter" && !event.shiftKey) void commit(typed);
    // While something is typed, Ctrl+Z is the cell's own.
    if (event.key === "z" && typed?.state === "typing") event.stopPropagation();
  }

  const shared = {
    "aria-label": `${name}: ${column.label}`,
    "aria-invalid": complaint !== undefined,
    "data-column": column.id,
    "data-row": rowId,
    value: shown,
    onKeyDown,
  };
  const Text = column.id === "description" ? "textarea" : "input";
  return (
    <>
      {column.choices ? (
        <select {...shared} onChange={(event) => commit(typing(event))}>
          <option value="">{column.fallback && `(${column.fallback})`}</option>
          {[...new Set([...column.choices, shown])].filter(Boolean).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <Text
          {...shared}
          {...(Text === "input" ? { size: column.type === "number" ? 4 : 12 } : { rows: 1 })}
          placeholder={placeholder ?? column.fallback}
          onChange={(event) => setTyped(typing(event))}
          onBlur={() => typed?.state === "typing" && commit(typed)}
        />
      )}
      {complaint && <small role="alert">{complaint}</small>}
    </>
  );
}
