import type { ReactElement } from "react";
import { AutocompleteInput, DateInput, ReferenceInput } from "react-admin";
import type { Records } from "../../server/api.ts";
import type { Query } from "../client/request.ts";
import { humanize } from "../kit/index.ts";

interface FilterProps {
  source: string;
  label: string;
  alwaysOn?: boolean;
}

const DAY_EDGES = { start: "T00:00:00.000", end: "T23:59:59.999" };

export function choicesFrom(ids: string[]): { id: string; label: string }[] {
  return ids.map((id) => ({ id, label: humanize(id) }));
}

export function RecordFilter(
  props: FilterProps & { reference: keyof Records; filter?: Query },
): ReactElement {
  const { source, label, reference, filter } = props;
  return (
    <ReferenceInput {...{ source, reference, filter }} sort={{ field: "name", order: "ASC" }}>
      <AutocompleteInput label={label} helperText={false} />
    </ReferenceInput>
  );
}

/** A date, sent as the first or last instant of that day in the viewer's zone. */
export function DayFilter({
  source,
  label,
  edge,
}: FilterProps & { edge: keyof typeof DAY_EDGES }): ReactElement {
  const parse = (day: string): string => new Date(day + DAY_EDGES[edge]).toJSON() ?? "";
  return <DateInput source={source} label={label} parse={parse} helperText={false} />;
}
