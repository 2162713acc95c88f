import { type ChangeEvent, type ReactElement, useId, useState } from "react";
import type { GridColumn } from "../../../server/features/events/api.ts";

interface Props {
  column: GridColumn;
  /** Whose cell it is, for its accessible name. */
  whose: string;
  characterId?: string;
  value: string;
  unsaved?: boolean;
  invalid?: boolean;
  onChange: (text: string) => void;
}

/** What could come next: in a list, another entry after those that are typed. */
function completions({ suggestions, many }: GridColumn, value: string): string[] {
  const typed = many ? value.slice(0, value.lastIndexOf(";") + 1) : "";
  return suggestions.map((entry) => (typed ? `${typed} ${entry}` : entry));
}

export function CellInput(props: Props): ReactElement {
  const { column, value } = props;
  const listId = useId();
  const [focused, setFocused] = useState(false);
  const shared = {
    value,
    className: props.unsaved ? "typed" : undefined,
    "aria-label": `${column.label} for ${props.whose}`,
    "aria-invalid": props.invalid,
    "data-column": column.id,
    "data-character": props.characterId,
    autoComplete: "off",
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      props.onChange(event.target.value),
  };
  if (column.kind === "currency") return <input {...shared} inputMode="numeric" />;
  if (column.suggestions.length === 0) return <textarea {...shared} rows={1} />;
  return (
    <>
      <input
        {...shared}
        list={focused ? listId : undefined}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      {focused && (
        <datalist id={listId}>
          {[...new Set(completions(column, value))].map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}
