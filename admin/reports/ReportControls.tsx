import { Box, MenuItem, TextField } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { type Measure, REPORTS } from "../../server/features/reports/api.ts";
import { type Asking, PERIODS } from "./use-question.ts";

const FIELD = { flex: { xs: "1 1 150px", sm: "0 0 190px" }, minWidth: 0 };

interface ChoiceProps {
  label: string;
  value: string | undefined;
  options: Measure[];
  onChange: (id: string) => void;
}

/** Left out where there is nothing to choose. */
function Choice({ label, value, options, onChange }: ChoiceProps): ReactNode {
  if (options.length < 2) return null;
  return (
    <TextField
      select
      label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      sx={FIELD}
    >
      {options.map((option) => (
        <MenuItem key={option.id} value={option.id}>
          {option.label}
        </MenuItem>
      ))}
    </TextField>
  );
}

export function ReportControls({ question, kinds, currencies, choose }: Asking): ReactElement {
  const asks = REPORTS[question.report];
  const sheets = kinds.map(({ id, label, group }) => ({ id, label: group ? label : "Characters" }));
  const periods = PERIODS.map((weeks) => ({ id: String(weeks), label: `${weeks} weeks` }));
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1.5, "&:not(:empty)": { mb: 2.5 } }}>
      <Choice
        label="Sheets"
        value={question.game}
        options={sheets}
        onChange={(id) => choose("game", id)}
      />
      {asks.currency && (
        <Choice
          label="Currency"
          value={question.currency}
          options={currencies}
          onChange={(id) => choose("currency", id)}
        />
      )}
      {asks.period && (
        <>
          <Choice
            label="Period"
            value={String(question.weeks)}
            options={periods}
            onChange={(id) => choose("weeks", id)}
          />
          <TextField
            type="date"
            label="Until the week of"
            defaultValue={question.until ?? ""}
            onChange={(event) => choose("until", event.target.value)}
            slotProps={{ inputLabel: { shrink: true } }}
            sx={FIELD}
          />
        </>
      )}
    </Box>
  );
}
