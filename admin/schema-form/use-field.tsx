import LockOutlined from "@mui/icons-material/LockOutlined";
import type { ReactNode } from "react";
import { useInput } from "react-admin";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { useFieldError, useFormSetup } from "./form-context.ts";

export interface FieldProps {
  schema: FormSchema;
  path: string;
  label: string;
  required: boolean;
}

interface Field<Value> {
  value: Value | null;
  setValue: (value: Value | null) => void;
  /** Spreads onto a MUI TextField. */
  frame: {
    label: string;
    required: boolean;
    error: boolean;
    helperText: ReactNode;
    autoFocus: boolean;
  };
}

const AUDIENCES = { owner_and_staff: "Private to the owner and staff", staff_only: "Staff only" };

/** A field's description, and who may read it. */
export function hintOf({ description, "x-visibility": visibility }: FormSchema): ReactNode {
  if (!visibility) return description;
  return (
    <>
      {description && `${description} `}
      <LockOutlined sx={{ fontSize: "1.1em", mr: 0.4, verticalAlign: "-0.17em" }} />
      {AUDIENCES[visibility]}
    </>
  );
}

const unchanged = <Value,>(value: Value): Value => value;

/** Binds one input to the form, through react-admin's `useInput`. */
export function useField<Value>({ schema, path, label, required }: FieldProps): Field<Value> {
  const { field } = useInput({
    source: path,
    format: unchanged,
    parse: unchanged,
    defaultValue: null,
  });
  const error = useFieldError(path);
  const autoFocus = useFormSetup().focus === path;
  return {
    value: field.value ?? null,
    setValue: field.onChange,
    frame: {
      label,
      required,
      autoFocus,
      error: Boolean(error),
      helperText: error ?? hintOf(schema),
    },
  };
}
