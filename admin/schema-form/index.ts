export { useFormValues } from "./form-context.ts";
export { SchemaField, SchemaFields } from "./SchemaField.tsx";
export { SchemaForm, type SchemaFormProps } from "./SchemaForm.tsx";
export type { FormErrors, FormValues } from "./values.ts";
