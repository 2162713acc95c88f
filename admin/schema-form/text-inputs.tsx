import { Autocomplete, TextField } from "@mui/material";
import type { ReactElement } from "react";
import { toLocalDateTime } from "../kit/local-time.ts";
import { type FieldProps, useField } from "./use-field.tsx";

export function TextInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<string>(props);
  const { "x-widget": widget, "x-suggestions": suggestions } = props.schema;
  if (suggestions?.length) {
    return (
      <Autocomplete
        freeSolo
        forcePopupIcon
        openOnFocus
        options={suggestions}
        inputValue={value ?? ""}
        onInputChange={(_event, text) => setValue(text)}
        renderInput={(input) => <TextField {...input} {...frame} name={props.path} />}
      />
    );
  }
  return (
    <TextField
      {...frame}
      name={props.path}
      type={widget === "password" ? "password" : undefined}
      multiline={widget === "paragraph"}
      minRows={widget === "paragraph" ? 3 : undefined}
      value={value ?? ""}
      onChange={({ target }) => setValue(target.value)}
    />
  );
}

/** A list of short texts, typed one to a line. */
export function LinesInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<(string | number)[]>(props);
  const numeric = ["integer", "number"].includes(props.schema.items?.type ?? "");
  const parse = (line: string): string | number =>
    numeric && String(Number(line)) === line ? Number(line) : line;
  return (
    <TextField
      {...frame}
      multiline
      minRows={2}
      placeholder="One on each line"
      value={(value ?? []).join("\n")}
      onChange={({ target }) => setValue(target.value.split("\n").map(parse))}
    />
  );
}

export function NumberInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<number>(props);
  const { minimum, maximum, type } = props.schema;
  return (
    <TextField
      {...frame}
      name={props.path}
      type="number"
      value={value ?? ""}
      onChange={({ target }) => setValue(target.value === "" ? null : Number(target.value))}
      slotProps={{
        htmlInput: { min: minimum, max: maximum, step: type === "integer" ? 1 : "any" },
      }}
    />
  );
}

/** Typed in the viewer's own zone, and sent as an ISO time. */
export function DateTimeInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<string>(props);
  return (
    <TextField
      {...frame}
      type="datetime-local"
      // Left to the browser while it is typed: a half-typed time has no value to give back.
      defaultValue={value ? toLocalDateTime(value) : ""}
      onChange={({ target }) => setValue(new Date(target.value).toJSON())}
      slotProps={{ inputLabel: { shrink: true } }}
    />
  );
}

const DAY_MS = 86_400_000;

/** Typed as a date, and sent as the days since 1970 that formulas count in. */
export function DayInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<number>(props);
  const date = value === null ? "" : (new Date(value * DAY_MS).toJSON()?.slice(0, 10) ?? "");
  return (
    <TextField
      {...frame}
      name={props.path}
      type="date"
      value={date}
      onChange={({ target }) => setValue(target.value ? Date.parse(target.value) / DAY_MS : null)}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: "9999-12-31" } }}
    />
  );
}
