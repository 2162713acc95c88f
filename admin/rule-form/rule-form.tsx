import type { ReactElement, ReactNode } from "react";
import { formSchema, type Values, type Violation } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import {
  type FormErrors,
  type FormValues,
  SchemaForm,
  type SchemaFormProps,
} from "../schema-form/index.ts";
import type { FormRules } from "./form-rules.ts";
import { groupedMaps } from "./GroupedMap.tsx";
import { RuleFields } from "./RuleFields.tsx";

/** Inputs that are not the game's, such as an owner before its fields or a reason after them. */
export interface ExtraInputs {
  before?: FormSchema;
  after?: FormSchema;
}

interface RuleFormParts {
  schema: FormSchema;
  validate: (values: FormValues) => FormErrors;
  replace: Record<string, ReactNode>;
  body: ReactNode;
}

function errorsOf(violations: Violation[]): FormErrors {
  const errors: FormErrors = {};
  for (const { field, message } of violations) {
    const path = field ?? "";
    errors[path] = errors[path] ? `${errors[path]} ${message}` : message;
  }
  return errors;
}

/** Spreads onto an `ActionDialog` or `ActionButton`, or into an action's options. */
export function ruleForm(rules: FormRules, { before, after }: ExtraInputs = {}): RuleFormParts {
  const own = formSchema(rules.game, rules.fields, { mode: "form", facts: rules.character });
  const parts = [before, own, after];
  return {
    schema: {
      ...own,
      properties: Object.assign({}, ...parts.map((part) => part?.properties)),
      required: parts.flatMap((part) => part?.required ?? []),
    },
    validate: (values) => errorsOf(rules.inspect(values as Values).violations),
    replace: groupedMaps(rules, own),
    body: (
      <RuleFields
        rules={rules}
        before={Object.keys(before?.properties ?? {})}
        after={Object.keys(after?.properties ?? {})}
      />
    ),
  };
}

type Props = ExtraInputs & { rules: FormRules } & Omit<
    SchemaFormProps<Values>,
    keyof RuleFormParts
  >;

/** The same form, on a page of its own. */
export function RuleForm({ rules, before, after, ...props }: Props): ReactElement {
  const { body, ...parts } = ruleForm(rules, { before, after });
  return (
    <SchemaForm {...props} {...parts}>
      {body}
    </SchemaForm>
  );
}
