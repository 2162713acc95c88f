import { Autocomplete, Box, Button, Chip, TextField, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { StrayColumn } from "../../server/spreadsheet/api.ts";
import { Refusal } from "./Refusal.tsx";
import { reportOf, type Upload } from "./use-upload.ts";

const LEAVE_OUT = { id: "", label: "Leave it out" };
const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 };

/** As a spreadsheet names it: A to Z, then AA. */
function letterOf(number: number): string {
  const before = Math.floor((number - 1) / 26);
  return (before > 0 ? letterOf(before) : "") + String.fromCharCode(65 + ((number - 1) % 26));
}

function ColumnChoice({ upload, column }: { upload: Upload; column: StrayColumn }): ReactElement {
  const { choices, choose, offered } = upload;
  const { number, heading } = column;
  const options = [LEAVE_OUT, ...offered.free_headings];
  const label = `Column ${letterOf(number)}${heading && `: ${heading}`}`;
  return (
    <Autocomplete
      size="small"
      autoHighlight
      options={options}
      getOptionKey={({ id }) => id}
      value={options.find(({ id }) => id === choices.columns?.[number]) ?? null}
      onChange={(_event, chosen) => {
        const { [number]: _earlier, ...others } = choices.columns ?? {};
        choose({ ...choices, columns: chosen ? { ...others, [number]: chosen.id } : others });
      }}
      renderInput={(input) => <TextField {...input} label={label} sx={{ m: 0 }} />}
      sx={{ flex: "0 1 260px" }}
    />
  );
}

function RowChoices({ upload, bad }: { upload: Upload; bad: number[] }): ReactElement {
  const { choices, choose } = upload;
  const skipped = choices.skip_rows ?? [];
  const open = bad.filter((row) => !skipped.includes(row));
  const skip = (rows: number[]): void =>
    choose({ ...choices, skip_rows: rows.toSorted((a, b) => a - b) });
  return (
    <Box sx={{ ...ROW, maxHeight: 160, overflowY: "auto" }}>
      {open.length > 1 && (
        <Button size="small" onClick={() => skip([...skipped, ...open])}>
          Leave out these {open.length} rows
        </Button>
      )}
      {[...skipped, ...open]
        .sort((a, b) => a - b)
        .map((row) => {
          const isOut = skipped.includes(row);
          return (
            <Chip
              key={row}
              label={isOut ? `Row ${row} is left out` : `Leave out row ${row}`}
              color={isOut ? "primary" : "default"}
              variant={isOut ? "filled" : "outlined"}
              onClick={() => skip(isOut ? skipped.filter((it) => it !== row) : [...skipped, row])}
            />
          );
        })}
    </Box>
  );
}

interface Props {
  upload: Upload;
  error: unknown;
  /** Rows without a fault that can be left out too. */
  doubtful?: number[] | undefined;
}

/** Why a file was refused, and the columns and rows that staff can match or leave out. */
export function FileFaults({ upload, error, doubtful = [] }: Props): ReactElement {
  const columns = upload.offered.stray_columns;
  const bad = reportOf(error)?.bad_rows ?? doubtful;
  const hasRows = bad.length > 0 || Boolean(upload.choices.skip_rows?.length);
  return (
    <>
      <Refusal error={error} />
      {columns.length + bad.length > 0 && Boolean(error) && (
        <Typography variant="body2" sx={{ color: "text.secondary" }}>
          Put the file right, or say here what to match or leave out. Then try again.
        </Typography>
      )}
      {columns.length > 0 && (
        <Box sx={{ ...ROW, rowGap: 2 }}>
          {columns.map((column) => (
            <ColumnChoice key={column.number} upload={upload} column={column} />
          ))}
        </Box>
      )}
      {hasRows && <RowChoices upload={upload} bad={bad} />}
    </>
  );
}
