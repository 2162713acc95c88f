import { Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import { SearchInput, SelectInput, useResourceDefinitions } from "react-admin";
import type { AuditEntry } from "../../server/features/audit/api.ts";
import { PageHeader, RelativeTime, StatusChip } from "../kit/index.ts";
import { Column, choicesFrom, DayFilter, ListFrame, RecordFilter, Table } from "../lists/index.ts";
import { AuditEntryDialog } from "./AuditEntryDialog.tsx";

const Col = Column<AuditEntry>;

function useFilters(): ReactElement[] {
  const areas = Object.keys(useResourceDefinitions()).filter((name) => name !== "audit");
  return [
    <SearchInput key="q" source="q" placeholder="Search by name, action or reason" alwaysOn />,
    <RecordFilter key="actor_id" source="actor_id" label="By" reference="users" alwaysOn />,
    <RecordFilter
      key="character_id"
      source="character_id"
      label="Character"
      reference="characters"
      filter={{ is_group: [true, false] }}
      alwaysOn
    />,
    <RecordFilter key="event_id" source="event_id" label="Event" reference="events" />,
    <SelectInput key="resource" source="resource" label="Area" choices={choicesFrom(areas)} />,
    <SelectInput
      key="self_dealing"
      source="self_dealing"
      label="Own character"
      choices={[{ id: true, label: "Only those" }]}
    />,
    <DayFilter key="from" source="from" label="From" edge="start" />,
    <DayFilter key="to" source="to" label="To" edge="end" />,
  ];
}

export default function AuditList(): ReactElement {
  const [entry, setEntry] = useState<AuditEntry | null>(null);
  return (
    <>
      <PageHeader
        title="Audit log"
        subtitle="Who did what, with the values before and after. It only ever grows."
      />
      <ListFrame resource="audit" sort={{ field: "id", order: "DESC" }} filters={useFilters()}>
        <Table
          empty={{
            title: "Nothing has happened yet",
            hint: "Every change that anyone makes will be listed here.",
          }}
        >
          <Col label="Action" render={({ label }) => label} onOpen={setEntry} />
          <Col label="Done to" render={({ subject }) => subject || null} />
          <Col label="Event" render={({ event }) => event?.name} />
          <Col
            label="By"
            render={({ actor_name, self_dealing }) => (
              <>
                {actor_name} {self_dealing && <StatusChip label="Own character" tone="warning" />}
              </>
            )}
          />
          <Col
            label="Reason"
            phone="hidden"
            render={({ reason }) => (
              <Box
                sx={{
                  maxWidth: 280,
                  overflow: "hidden",
                  textOverflow: "ellipsis",
                  whiteSpace: "nowrap",
                  color: "text.secondary",
                }}
              >
                {reason}
              </Box>
            )}
          />
          <Col
            label="When"
            source="id"
            phone="badge"
            render={({ at }) => <RelativeTime at={at} />}
          />
        </Table>
      </ListFrame>
      {entry && <AuditEntryDialog entry={entry} onClose={() => setEntry(null)} />}
    </>
  );
}
