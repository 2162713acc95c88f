import FilterList from "@mui/icons-material/FilterList";
import Search from "@mui/icons-material/Search";
import { Box, Button, InputAdornment, MenuItem, TextField, useMediaQuery } from "@mui/material";
import { type ReactElement, useEffect, useState } from "react";
import { useDebouncedEvent, useListContext } from "react-admin";
import type { Records } from "../../../server/api.ts";
import type { Query } from "../../client/request.ts";
import { toLocalDateTime } from "../local-time.ts";
import { RecordPicker } from "../RecordPicker.tsx";

export type ListFilter = { source: string; label: string } & (
  | { choices: { id: string | boolean; label: string }[] }
  | { resource: keyof Records; filter?: Query }
  /** A date, sent as the first or last instant of that day in the viewer's zone. */
  | { day: "start" | "end" }
);

const TYPING_PAUSE_MS = 250;
/** How many filters fit in a row, and how many stay in sight when there are more. */
const ROOM = { phone: { all: 2, folded: 0 }, wide: { all: 4, folded: 2 } };
const DAY_EDGES = { start: "T00:00:00.000", end: "T23:59:59.999" };

function useFilter<Value>(source: string): [Value | undefined, (value?: Value) => void] {
  const { filterValues, setFilters } = useListContext();
  return [filterValues[source], (value) => setFilters({ ...filterValues, [source]: value })];
}

export function SearchBox({ label }: { label: string }): ReactElement {
  const [applied = "", apply] = useFilter<string>("q");
  const [text, setText] = useState(applied);
  const applySoon = useDebouncedEvent(apply, TYPING_PAUSE_MS);
  useEffect(() => {
    if (applied === "") setText("");
  }, [applied]);

  const icon = (
    <InputAdornment position="start">
      <Search fontSize="small" />
    </InputAdornment>
  );
  return (
    <TextField
      type="search"
      placeholder={label}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        applySoon(target.value);
      }}
      slotProps={{ input: { startAdornment: icon }, htmlInput: { "aria-label": label } }}
      sx={{ flex: { xs: "1 1 100%", sm: "2 1 220px" }, maxWidth: { sm: 340 } }}
    />
  );
}

function FilterInput({ filter }: { filter: ListFilter }): ReactElement {
  const [value, setValue] = useFilter<string | boolean>(filter.source);
  const { label } = filter;
  if ("resource" in filter) {
    return (
      <RecordPicker
        resource={filter.resource}
        filter={filter.filter}
        value={value ? [String(value)] : []}
        onChange={([id]) => setValue(id)}
        field={{ label }}
      />
    );
  }
  if ("day" in filter) {
    return (
      <TextField
        type="date"
        label={label}
        value={value ? toLocalDateTime(String(value)).slice(0, 10) : ""}
        onChange={({ target }) =>
          setValue(new Date(target.value + DAY_EDGES[filter.day]).toJSON() ?? undefined)
        }
        slotProps={{ inputLabel: { shrink: true } }}
      />
    );
  }
  const { choices } = filter;
  return (
    <TextField
      select
      label={label}
      value={choices.some(({ id }) => id === value) ? String(value) : ""}
      onChange={({ target }) => setValue(choices.find(({ id }) => String(id) === target.value)?.id)}
    >
      <MenuItem value="">Any</MenuItem>
      {choices.map((choice) => (
        <MenuItem key={String(choice.id)} value={String(choice.id)}>
          {choice.label}
        </MenuItem>
      ))}
    </TextField>
  );
}

export function ListFilters({ filters }: { filters: ListFilter[] }): ReactElement {
  const { filterValues } = useListContext();
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  const [unfolded, setUnfolded] = useState(false);
  const room = phone ? ROOM.phone : ROOM.wide;
  const folded = !unfolded && filters.length > room.all;
  // A filter that is in use is never folded away.
  const shown = filters.filter(
    ({ source }, index) => !folded || index < room.folded || source in filterValues,
  );
  return (
    <>
      {shown.map((filter) => (
        <Box key={filter.source} sx={{ flex: "1 1 150px", minWidth: 0, maxWidth: { sm: 240 } }}>
          <FilterInput filter={filter} />
        </Box>
      ))}
      {shown.length < filters.length && (
        <Button startIcon={<FilterList />} onClick={() => setUnfolded(true)}>
          {shown.length > 0 ? "More filters" : "Filters"}
        </Button>
      )}
    </>
  );
}
