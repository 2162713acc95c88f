import { Alert, Box, Button, type ButtonProps } from "@mui/material";
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { SourceContextProvider } from "react-admin";
import { FormProvider } from "react-hook-form";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { DraftNotice } from "./DraftNotice.tsx";
import { writeDraft } from "./drafts.ts";
import {
  AdviceContext,
  ErrorsContext,
  type FieldOptions,
  SetupContext,
  ValuesContext,
} from "./form-context.ts";
import { RefusalLinks } from "./RefusalLinks.tsx";
import { SchemaFields } from "./SchemaField.tsx";
import { type Discarding, useDiscarding, useDraft } from "./use-draft.ts";
import { useFormErrors } from "./use-form-errors.ts";
import { type FormErrors, type FormValues, withEmptied } from "./values.ts";

export interface SchemaFormProps<Values = FormValues> extends FieldOptions {
  schema: FormSchema;
  /** Fields that the user has not changed follow these. Another `key` or `draftKey` starts afresh. */
  defaultValues?: object;
  /** Whatever it throws is shown on the form. Answering false keeps the draft. */
  onSubmit: (values: Values) => Promise<unknown>;
  /** Live rule errors by dotted path, on fields or on groups. The values may be unfinished. */
  validate?: (values: Partial<Values>) => FormErrors;
  /** Where the form's values sit in the request, such as `data`, to place the server's errors. */
  errorPrefix?: string;
  /** Keeps what is typed in this browser, for this user, until it is submitted. Not for passwords. */
  draftKey?: string;
  /** Its values have been previewed, so the draft can be neither discarded nor brought back. */
  isPreviewed?: boolean;
  submitLabel?: string;
  submitProps?: Pick<ButtonProps, "color" | "fullWidth" | "size" | "autoFocus" | "disabled">;
  /** Before the submit button. */
  buttons?: ReactNode;
  /** In place of `<SchemaFields />`. react-admin's own inputs work here too. */
  children?: ReactNode;
}

const PLAIN_SOURCES = {
  getSource: (source: string) => source,
  getLabel: (source: string) => source,
};

const TAKEN =
  "This draft was sent or discarded in another tab. Check that before you send it from here too.";

function FormBody<Values>(
  props: SchemaFormProps<Values> & { discarding: Discarding },
): ReactElement {
  const { schema, draftKey, replace, annotations, references, focus } = props;
  // A form that keeps a draft is for one use, and stays shut while the next screen loads.
  const [spent, setSpent] = useState(false);
  const draft = useDraft(schema, props.defaultValues, spent ? undefined : draftKey);
  const { form, initial, values } = draft;
  const element = useRef<HTMLFormElement>(null);
  const [attempts, setAttempts] = useState(0);
  const isBusy = spent || form.formState.isSubmitting;
  const isFixed = isBusy || props.isPreviewed === true;

  const ruleErrors = props.validate?.(values as Partial<Values>) ?? {};
  const errors = useFormErrors({
    schema,
    values,
    initial,
    attempted: attempts > 0,
    ruleErrors,
    errorPrefix: props.errorPrefix,
  });
  const { claim, shown } = errors;
  const setup = useMemo(
    () => ({ schema, draftKey, claim, replace, annotations, references, focus }),
    [schema, draftKey, claim, replace, annotations, references, focus],
  );

  useEffect(() => {
    if (attempts === 0) return;
    const first = element.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-error]");
    first?.focus();
  }, [attempts]);

  async function submit(): Promise<void> {
    errors.setFailure(null);
    if (errors.valid) {
      try {
        if (draft.wasTaken()) throw new Error(TAKEN);
        const answer = await props.onSubmit(withEmptied(schema, values, initial) as Values);
        if (answer === false) return;
        writeDraft(draftKey, null);
        setSpent(draftKey !== undefined);
        return;
      } catch (error) {
        errors.setFailure(error);
      }
    }
    setAttempts((count) => count + 1);
  }

  return (
    <FormProvider {...form}>
      <Box
        component="form"
        ref={element}
        noValidate
        onSubmit={(event) => {
          // React passes a dialog's submit on to a form that it was opened from.
          event.stopPropagation();
          event.preventDefault();
          if (!isBusy) void form.handleSubmit(submit)(event);
        }}
        sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2.5 }}
      >
        {!spent && (
          <DraftNotice
            isRestored={draft.restored}
            isFixed={isFixed}
            discarding={props.discarding}
          />
        )}
        <SetupContext value={setup}>
          <ValuesContext value={values}>
            <ErrorsContext value={shown}>
              <AdviceContext value={ruleErrors}>{props.children ?? <SchemaFields />}</AdviceContext>
            </ErrorsContext>
          </ValuesContext>
        </SetupContext>
        {shown[""] && (
          <Alert severity="error" tabIndex={-1} data-error sx={{ outline: "none" }}>
            {shown[""]}
            <RefusalLinks error={errors.failure} />
          </Alert>
        )}
        <Box sx={{ display: "flex", flexWrap: "wrap", justifyContent: "flex-end", gap: 1 }}>
          {props.buttons}
          <Button
            type="submit"
            // A double click must not also confirm the step that its first click opened.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
            variant="contained"
            loading={isBusy}
            {...props.submitProps}
          >
            {props.submitLabel ?? "Save"}
          </Button>
        </Box>
      </Box>
    </FormProvider>
  );
}

/** A form drawn from a JSON Schema. It stays open, with what was typed, until a submit succeeds. */
export function SchemaForm<Values = FormValues>(props: SchemaFormProps<Values>): ReactElement {
  const discarding = useDiscarding(props.draftKey);
  return (
    <SourceContextProvider value={PLAIN_SOURCES}>
      <FormBody
        key={`${props.draftKey}/${discarding.restarts}`}
        {...props}
        discarding={discarding}
      />
    </SourceContextProvider>
  );
}
