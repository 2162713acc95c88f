import { Box, Button } from "@mui/material";
import { type ReactElement, type ReactNode, useState } from "react";
import { HttpError, useNotify } from "react-admin";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Change } from "../../server/runtime/api.ts";
import type { ActionAnswer, ActionInput, ActionName, ActionResource } from "../client/calls.ts";
import { ChangesTable } from "../kit/ChangesTable.tsx";
import { Modal, type ModalProps } from "../kit/Modal.tsx";
import { writeDraft } from "../schema-form/drafts.ts";
import type { FieldOptions } from "../schema-form/form-context.ts";
import { isDrawn, SchemaFields } from "../schema-form/SchemaField.tsx";
import { SchemaForm } from "../schema-form/SchemaForm.tsx";
import { type FormErrors, type FormValues, requiringFilled } from "../schema-form/values.ts";
import { AutoPreview } from "./AutoPreview.tsx";
import { AnswerLost, previewHeading } from "./attempts.ts";
import type { FormInput } from "./input-form.ts";
import { type ActionTarget, intentOf, useAction } from "./use-action.ts";

/** How a screen adjusts an action's dialog. */
export interface ActionOptions<Resource extends ActionResource, Name extends ActionName<Resource>>
  extends FieldOptions {
  label?: string;
  /** The dialog's title, where the label alone would not say enough. */
  title?: string;
  description?: ReactNode;
  /** Stands above the form and its preview. */
  notice?: ReactNode;
  /** In place of the action's own input schema. */
  schema?: FormSchema;
  /** Sent with the input, and never drawn. */
  fixed?: Partial<ActionInput<Resource, Name>>;
  /** `update` starts from the record. */
  defaultValues?: object;
  validate?: (values: FormValues) => FormErrors;
  /** Turns the form's values into the request's, such as `(data) => ({ data })`. */
  transform?: (values: FormValues) => FormInput<Resource, Name>;
  errorPrefix?: string;
  /** In place of `<SchemaFields />`, inside the form. */
  body?: ReactNode;
  width?: ModalProps["width"];
  /** The notification after success. False shows none. */
  success?: string | false;
  onDone?: (answer: ActionAnswer<Resource, Name>) => void;
}

export interface ActionProps<Resource extends ActionResource, Name extends ActionName<Resource>>
  extends ActionOptions<Resource, Name>,
    ActionTarget {
  resource: Resource;
  name: Name;
  /** The record's name, for the dialog's title. */
  subject?: string;
}

function without(schema: FormSchema, keys: string[]): FormSchema {
  const kept = Object.entries(schema.properties ?? {}).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** The preview hides the field that had the focus, which would leave the keyboard outside the form. */
function takeFocus(preview: HTMLElement | null): void {
  preview?.focus();
}

/** Asks for an action's input, shows its preview if it has one first, and runs it. */
export function ActionDialog<Resource extends ActionResource, Name extends ActionName<Resource>>(
  props: ActionProps<Resource, Name> & { onClose: () => void },
): ReactElement | null {
  const { resource, name, ids, fixed = {}, onClose } = props;
  // The version that the viewer decided on, until the server has told them that it is stale.
  const [seen, setSeen] = useState(props.record);
  const record = seen ?? props.record;
  const target = { record, ids, variant: [fixed, props.variant] };
  const action = useAction(resource, name, target);
  const notify = useNotify();
  const [changes, setChanges] = useState<Change[] | null>(null);
  const [autoPreviewed, setAutoPreviewed] = useState(false);
  // The form of a try whose answer was lost is kept, since the try may have used its choices up.
  const [lost, setLost] = useState<{ error: AnswerLost; schema: FormSchema }>();
  const { description } = action;
  if (!description) return null;

  const label = props.label ?? description.label;
  const edited = name === "update" ? record : undefined;
  const schema = without(
    lost?.schema ?? props.schema ?? requiringFilled(description.input, edited),
    ["version", "ids", ...Object.keys(fixed)],
  );
  const fields = Object.entries(schema.properties ?? {}).filter(([, field]) => isDrawn(field));
  const asks = fields.length > 0 || props.body !== undefined;
  const previews = description.preview === "first";
  const previewNext = previews && asks && changes === null;
  const holdsSecret = fields.some(([, field]) => field["x-widget"] === "password");
  const draftKey = holdsSecret ? undefined : intentOf(resource, name, target);

  function toInput(values: FormValues): ActionInput<Resource, Name> {
    return { ...(props.transform?.(values) ?? values), ...fixed } as ActionInput<Resource, Name>;
  }

  function backToForm(error: unknown): never {
    // What may already have happened is confirmed again, and not previewed as a second change.
    if (error instanceof AnswerLost) setLost({ error, schema });
    else setChanges(null);
    if (error instanceof HttpError && error.status === 409) setSeen(undefined);
    throw error;
  }

  async function submit(values: FormValues): Promise<boolean> {
    if (previewNext) {
      setChanges(await action.preview(toInput(values)).catch(backToForm));
      return false;
    }
    const answer = await action.run(toInput(values)).catch(backToForm);
    const { success = `${label}: done.` } = props;
    if (success) notify(success, { type: "success" });
    onClose();
    props.onDone?.(answer);
    return true;
  }

  function cancel(): void {
    writeDraft(draftKey, null);
    onClose();
  }

  const [firstKey, firstField] = fields[0] ?? [];
  return (
    <Modal
      title={props.title ?? [label, props.subject].filter(Boolean).join(": ")}
      description={
        changes ? previewHeading(lost?.error) : (props.description ?? description.description)
      }
      width={props.width}
      onClose={onClose}
    >
      {props.notice}
      <SchemaForm
        schema={schema}
        defaultValues={props.defaultValues ?? edited}
        draftKey={draftKey}
        validate={props.validate}
        errorPrefix={props.errorPrefix}
        replace={props.replace}
        annotations={props.annotations}
        references={props.references}
        focus={props.focus ?? (firstField?.type === "object" ? undefined : firstKey)}
        onSubmit={submit}
        isPreviewed={changes !== null}
        submitLabel={previewNext ? "Preview" : label}
        submitProps={{
          color: description.tone === "danger" && !previewNext ? "error" : "primary",
          autoFocus: !asks && !previews,
          disabled: previews && !asks && !autoPreviewed,
        }}
        buttons={
          <Button color="inherit" onClick={changes ? () => setChanges(null) : cancel}>
            {changes ? "Back" : "Cancel"}
          </Button>
        }
      >
        {asks && <Box hidden={changes !== null}>{props.body ?? <SchemaFields />}</Box>}
        {changes && (
          <Box ref={takeFocus} tabIndex={-1} sx={{ outline: "none" }}>
            <ChangesTable changes={changes} />
          </Box>
        )}
        {previews && !asks && (
          <AutoPreview
            key={record?.version}
            load={() => action.preview(toInput({})).catch(backToForm)}
            onShown={() => setAutoPreviewed(true)}
          />
        )}
      </SchemaForm>
    </Modal>
  );
}
