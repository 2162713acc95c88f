import { Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useResourceDefinitions } from "react-admin";
import type { AuditEntry } from "../../server/features/audit/api.ts";
import {
  type Column,
  humanize,
  type ListFilter,
  PageHeader,
  RelativeTime,
  ResourceList,
  StatusChip,
} from "../kit/index.ts";
import { AuditEntryDialog } from "./AuditEntryDialog.tsx";

const COLUMNS: Column<AuditEntry>[] = [
  { label: "Action", render: ({ label }) => label },
  { label: "Done to", render: ({ subject }) => subject || null },
  {
    label: "By",
    render: ({ actor_name, self_dealing }) => (
      <>
        {actor_name} {self_dealing && <StatusChip label="Own character" tone="warning" />}
      </>
    ),
  },
  {
    label: "Reason",
    phone: "hidden",
    render: ({ reason }) => (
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
    ),
  },
  { label: "When", sort: "id", phone: "badge", render: ({ at }) => <RelativeTime at={at} /> },
];

function useFilters(): ListFilter[] {
  const areas = Object.keys(useResourceDefinitions())
    .filter((name) => name !== "audit")
    .map((id) => ({ id, label: humanize(id) }));
  return [
    { source: "actor_id", label: "By", resource: "users" },
    {
      source: "character_id",
      label: "Character",
      resource: "characters",
      filter: { is_group: [true, false] },
    },
    { source: "resource", label: "Area", choices: areas },
    {
      source: "self_dealing",
      label: "Own character",
      choices: [{ id: true, label: "Only those" }],
    },
    { source: "from", label: "From", day: "start" },
    { source: "to", label: "To", day: "end" },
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
      <ResourceList
        resource="audit"
        sort={{ field: "id", order: "DESC" }}
        search="Search by person or action"
        filters={useFilters()}
        columns={COLUMNS}
        onOpen={setEntry}
        empty={{
          title: "Nothing has happened yet",
          hint: "Every change that anyone makes will be listed here.",
        }}
      />
      {entry && <AuditEntryDialog entry={entry} onClose={() => setEntry(null)} />}
    </>
  );
}
