import {
  Autocomplete,
  Box,
  Checkbox,
  FormControlLabel,
  FormHelperText,
  TextField,
  Typography,
} from "@mui/material";
import type { ReactElement } from "react";
import type { Records } from "../../server/api.ts";
import { fold } from "../../server/engine/fold.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { Dots } from "../kit/Dots.tsx";
import { RecordPicker } from "../kit/RecordPicker.tsx";
import { humanize } from "../kit/StatusChip.tsx";
import { useFormSetup } from "./form-context.ts";
import { type FieldProps, useField } from "./use-field.tsx";

const DEFAULT_DOTS = 5;

function labelOf(schema: FormSchema, value: string): string {
  return schema["x-labels"]?.[schema.enum?.indexOf(value) ?? -1] ?? humanize(value);
}

/** One choice, or several where the schema is a list of them. */
export function ChoiceInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<string | string[]>(props);
  const { items, uniqueItems } = props.schema;
  const choice = items ?? props.schema;
  const multiple = items !== undefined;
  return (
    <Autocomplete
      fullWidth
      autoHighlight
      size="small"
      multiple={multiple}
      disableCloseOnSelect={multiple}
      options={choice.enum ?? []}
      value={value ?? (multiple ? [] : null)}
      getOptionKey={(option) => option}
      getOptionLabel={(option) => labelOf(choice, option)}
      filterOptions={(options, { inputValue }) =>
        options.filter((option) => fold(labelOf(choice, option)).includes(fold(inputValue)))
      }
      // Where repeats are allowed, choosing again adds another and removes nothing.
      isOptionEqualToValue={(option, chosen) => uniqueItems !== false && option === chosen}
      onChange={(_event, chosen) => setValue(chosen)}
      renderInput={(params) => <TextField {...params} {...frame} />}
    />
  );
}

export function ReferenceInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<string | string[]>(props);
  const { schema } = props;
  const resource = (schema["x-resource"] ?? schema.items?.["x-resource"]) as keyof Records;
  const multiple = schema.type === "array";
  return (
    <RecordPicker
      resource={resource}
      multiple={multiple}
      filter={useFormSetup().references?.[resource]}
      value={value === null ? [] : [value].flat()}
      onChange={(ids) => setValue(multiple ? ids : (ids[0] ?? null))}
      field={frame}
    />
  );
}

export function CheckboxInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<boolean>(props);
  return (
    <div>
      <FormControlLabel
        label={props.label}
        control={
          <Checkbox
            checked={value === true}
            onChange={(_event, on) => setValue(on)}
            sx={{ py: 0.5 }}
          />
        }
      />
      {frame.helperText && (
        <FormHelperText error={frame.error} sx={{ mt: 0, ml: 4 }}>
          {frame.helperText}
        </FormHelperText>
      )}
    </div>
  );
}

export function DotsInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<number>(props);
  const { minimum = 0, maximum = DEFAULT_DOTS } = props.schema;
  return (
    <Box role="group" aria-label={props.label} tabIndex={-1} data-error={frame.error || undefined}>
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          justifyContent: "space-between",
          gap: 1,
          pb: 0.5,
          mr: { sm: 2 },
          borderBottom: "1px dotted",
          borderColor: "divider",
        }}
      >
        <Typography variant="body2">{props.label}</Typography>
        <Dots
          label={props.label}
          value={value ?? 0}
          max={maximum}
          onChange={(dots) => setValue(dots < minimum ? null : dots)}
        />
      </Box>
      {frame.helperText && <FormHelperText error={frame.error}>{frame.helperText}</FormHelperText>}
    </Box>
  );
}
