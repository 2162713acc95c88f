import { type ReactElement, useState } from "react";
import type { FieldList } from "../../../server/features/workbench/api.ts";
import {
  type FormErrors,
  type FormValues,
  SchemaFields,
  useFormValues,
} from "../../schema-form/index.ts";
import { EditDialog } from "../editor/editing.tsx";
import { fieldFrom, formOf, kindOf, unaskedBy, valuesOf, type WrittenField } from "./kinds.ts";

interface Props {
  path: string;
  list: FieldList;
  /** Absent for a new one. */
  id?: string | undefined;
  onClose: () => void;
}

function Questions({ was }: { was: WrittenField | undefined }): ReactElement {
  const { kind, table } = useFormValues() as FormValues;
  const isRetyped = was && (kindOf(was).id !== kind || valuesOf(was).table !== table);
  const isText = kind === "line" || kind === "paragraph";
  return (
    <SchemaFields
      omit={[
        ...unaskedBy(kind),
        ...(isRetyped ? [] : ["carry_over"]),
        ...(isText ? [] : ["descriptive"]),
      ]}
    />
  );
}

function validate(values: FormValues): FormErrors {
  const needed = ["table", "size"].filter((name) => !unaskedBy(values.kind).includes(name));
  return Object.fromEntries(
    needed.flatMap((name) => (values[name] ? [] : [[name, "This is needed."]])),
  );
}

/** A field of the sheet, or a column of a table. */
export function FieldDialog({ path, list, id, onClose }: Props): ReactElement {
  // The edit is of the field as it was when the form opened.
  const [previous] = useState(list.fields.find((each) => each.id === id)?.field);
  const onSheet = path.endsWith("/sheet.yaml");
  const noun = onSheet ? "field" : "column";
  const sections = list.fields.flatMap(({ field }) => (field.section ? String(field.section) : []));
  return (
    <EditDialog
      name="set_field"
      title={previous ? `Edit the ${noun}` : `New ${noun}`}
      description=""
      schema={formOf(list, previous, onSheet, [...new Set(sections)])}
      body={<Questions was={previous} />}
      defaultValues={
        previous ? { label: id, ...valuesOf(previous) } : { ...valuesOf(previous), optional: true }
      }
      validate={validate}
      fixed={{ path, id, previous }}
      transform={(values) => ({
        field: fieldFrom(values, previous),
        carry_over: values.carry_over === true,
      })}
      onClose={onClose}
    />
  );
}
