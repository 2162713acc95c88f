import { Autocomplete, TextField, type TextFieldProps } from "@mui/material";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useDebouncedEvent, useGetMany, useGetRecordRepresentation } from "react-admin";
import type { Records } from "../../server/api.ts";
import type { Query } from "../client/request.ts";
import { useApi } from "./use-api.ts";

interface Props {
  resource: keyof Records;
  /** The chosen ids: at most one, unless `multiple`. */
  value: string[];
  onChange: (ids: string[]) => void;
  multiple?: boolean;
  /** Narrows what is offered, such as `{ game, status: "active" }`. */
  filter?: Query;
  field: Pick<TextFieldProps, "label" | "helperText" | "error" | "required" | "autoFocus">;
}

const SUGGESTIONS = 50;
const TYPING_PAUSE_MS = 200;

/** Chooses records by name, searching on the server. */
export function RecordPicker({
  resource,
  value,
  onChange,
  multiple,
  filter,
  field,
}: Props): ReactElement {
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState(false);
  const searchSoon = useDebouncedEvent(setSearch, TYPING_PAUSE_MS);
  const represent = useGetRecordRepresentation(resource);
  const found = useApi(
    `/${resource}`,
    { filter: { ...filter, q: search || undefined }, range: [0, SUGGESTIONS - 1] },
    { enabled: opened, placeholderData: keepPreviousData },
  );
  const chosen = useGetMany(
    resource,
    { ids: value },
    { enabled: value.length > 0, placeholderData: keepPreviousData },
  );
  const offered = (found.data ?? []) as { id: string }[];
  const known = new Map([...offered, ...(chosen.data ?? [])].map((record) => [record.id, record]));

  return (
    <Autocomplete
      fullWidth
      autoHighlight
      multiple={multiple}
      disableCloseOnSelect={multiple}
      value={multiple ? value : (value[0] ?? null)}
      options={[...new Set([...offered.map(({ id }) => id), ...value])]}
      filterOptions={() => offered.map(({ id }) => id)}
      getOptionKey={(id) => id}
      getOptionLabel={(id) => (known.has(id) ? String(represent(known.get(id))) : "…")}
      onOpen={() => setOpened(true)}
      loading={found.isPending}
      noOptionsText={found.error?.message ?? "Nothing matches"}
      onChange={(_event, ids) => onChange(ids === null ? [] : [ids].flat())}
      onInputChange={(_event, text, reason) => searchSoon(reason === "input" ? text : "")}
      renderInput={(params) => <TextField {...params} {...field} size="small" />}
    />
  );
}
