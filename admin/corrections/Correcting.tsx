import Add from "@mui/icons-material/Add";
import { Box, Button, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game, Values } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { Modal } from "../kit/index.ts";
import { ruleForm } from "../rule-form/index.ts";
import { writeDraft } from "../schema-form/drafts.ts";
import { useFormSetup } from "../schema-form/form-context.ts";
import { type FormValues, SchemaFields, useFormValues } from "../schema-form/index.ts";
import { shapeErrors } from "../schema-form/shape-errors.ts";
import { CorrectionPicker } from "./CorrectionPicker.tsx";
import { StepList } from "./StepList.tsx";
import { type Choice, correctionRules, type Step, subjectOf } from "./steps.ts";

const IN_ORDER = "They are made in order, and judged together.";

/** Spreads onto the `ActionDialog` of any action that takes a list of corrections. */
interface DialogOptions extends Partial<ReturnType<typeof ruleForm>> {
  label: string;
  description: string;
  defaultValues: object;
  variant: unknown;
  errorPrefix: string;
  onClose: () => void;
  onDone: () => void;
}

interface CorrectionsInput {
  corrections: Step[];
  reason: string;
}

interface Props {
  game: Game;
  characters: CharacterRecord[];
  /** The title of the list that a correction is chosen from. */
  title: string;
  /** The correction to start on. */
  first?: string | undefined;
  /** A form with the one field `reason`. */
  reason: FormSchema;
  onClose: () => void;
  onDone?: () => void;
  children: (
    options: DialogOptions,
    toInput: (values: FormValues) => CorrectionsInput,
  ) => ReactElement;
}

/** It needs only a filled-in form, since a later correction may mend a gate that this one breaks. */
function AddAnother(props: {
  schema: FormSchema;
  onAdd: (values: FormValues) => void;
}): ReactElement {
  const values = useFormValues();
  const { draftKey } = useFormSetup();
  const unfilled = Object.keys(shapeErrors(props.schema, values));
  function add(): void {
    writeDraft(draftKey, null);
    props.onAdd(values);
  }
  return (
    <Button
      size="small"
      startIcon={<Add />}
      disabled={unfilled.some((path) => path !== "reason")}
      onClick={add}
      sx={{ mt: 1.5 }}
    >
      Add another correction
    </Button>
  );
}

/** Gathers one correction or several, which are then made in one step under one reason. */
export function Correcting(props: Props): ReactElement {
  const { game, characters, first, onClose } = props;
  const [steps, setSteps] = useState<Step[]>([]);
  const [reason, setReason] = useState<unknown>();
  const [open, setOpen] = useState<Choice | "list" | "finish">(first ? { id: first } : "list");
  const waiting = { game, characters, steps };

  if (open === "list") {
    return (
      <Modal title={props.title} onClose={onClose}>
        <StepList {...waiting} onRemove={(position) => setSteps(steps.toSpliced(position, 1))} />
        {steps.length > 0 && (
          <Box sx={{ mb: 2.5, textAlign: "end" }}>
            <Button variant="contained" onClick={() => setOpen("finish")}>
              Continue with {steps.length === 1 ? "this one" : `these ${steps.length}`}
            </Button>
          </Box>
        )}
        <CorrectionPicker game={game} characters={characters} onChoose={setOpen} />
      </Modal>
    );
  }

  const choice = open === "finish" ? undefined : open;
  const correction = game.corrections.find(({ id }) => id === choice?.id);
  const subject = choice && subjectOf(characters, choice);
  const count = steps.length + (correction ? 1 : 0);

  function toInput(values: FormValues): CorrectionsInput {
    const { reason: why, ...input } = values as Values;
    return {
      corrections: choice && correction ? [...steps, { ...choice, input }] : steps,
      reason: String(why),
    };
  }
  function addAnother(values: FormValues): void {
    setSteps(toInput(values).corrections);
    setReason(values.reason);
    setOpen("list");
  }
  const whom = characters.length > 1 && subject ? `, for ${subject.name}` : "";
  const heading = correction && (count > 1 || whom) ? `${count}. ${correction.label}${whom}` : "";
  const form =
    correction &&
    ruleForm(correctionRules(game, correction.id, subject, steps), { after: props.reason });
  const body = (
    <>
      <StepList {...waiting} />
      {heading && (
        <Typography variant="subtitle2" component="p" sx={{ mb: 2 }}>
          {heading}
        </Typography>
      )}
      {form ? form.body : <SchemaFields />}
      {form && <AddAnother schema={form.schema} onAdd={addAnother} />}
    </>
  );
  const label = count === 1 ? correction?.label : undefined;
  return props.children(
    {
      schema: props.reason,
      ...form,
      body,
      label: label ?? `Make ${count} ${count === 1 ? "correction" : "corrections"}`,
      description: correction?.description ?? (count > 1 ? IN_ORDER : ""),
      defaultValues: { reason },
      variant: [steps, choice],
      errorPrefix: `corrections.${steps.length}.input`,
      // Leaving one form keeps the corrections that wait.
      onClose: steps.length > 0 ? () => setOpen("list") : onClose,
      onDone() {
        onClose();
        props.onDone?.();
      },
    },
    toInput,
  );
}
