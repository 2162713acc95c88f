import { Box, Typography } from "@mui/material";
import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import type { Application, Revision } from "../../../server/features/applications/api.ts";
import { Words } from "../../comments/Words.tsx";
import { humanize, RelativeTime, SectionCard } from "../../kit/index.ts";
import { StaffNoteList } from "../../sheet/index.ts";
import { Answers, Differences } from "./Answers.tsx";

const ENTRIES = { m: 0, p: 0, listStyle: "none", display: "grid", gap: 2 };

function Entry({
  heading,
  at,
  children,
}: {
  heading: string;
  at: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box component="li" sx={{ minWidth: 0, pl: 1.5, borderLeft: 2, borderColor: "divider" }}>
      <Typography variant="subtitle2" component="p">
        {heading}
        <Typography variant="caption" sx={{ ml: 1, color: "text.secondary" }}>
          <RelativeTime at={at} />
        </Typography>
      </Typography>
      {children}
    </Box>
  );
}

function WholeRevision({
  application,
  revision,
}: {
  application: Application;
  revision: Revision;
}): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <Typography
        component="summary"
        variant="body2"
        sx={{ py: 0.5, cursor: "pointer", color: "primary.main" }}
      >
        Revision {revision.number}
      </Typography>
      {open && (
        <Box sx={{ display: "grid", gap: 2, mt: 1 }}>
          {revision.number > 1 && (
            <Differences application={application} number={revision.number} />
          )}
          <Answers application={application} data={revision.data} />
        </Box>
      )}
    </details>
  );
}

export function History({ application }: { application: Application }): ReactElement {
  const { author_name, revisions, decisions } = application;
  const headingOf = ({ action }: Revision): string =>
    action === "reopened" ? "Reopened on appeal" : `${author_name} ${action} it`;
  return (
    <SectionCard title="History">
      <Box component="ol" sx={ENTRIES}>
        {revisions.map((revision) => (
          <Fragment key={revision.number}>
            <Entry heading={headingOf(revision)} at={revision.created_at}>
              <Words>{revision.response}</Words>
              {["submitted", "resubmitted"].includes(revision.action) && (
                <WholeRevision application={application} revision={revision} />
              )}
            </Entry>
            {decisions
              .filter((decision) => decision.revision === revision.number)
              .map(({ status, actor_name, notes, created_at }) => (
                <Entry key={status} heading={`${humanize(status)} · ${actor_name}`} at={created_at}>
                  <Words>{notes}</Words>
                </Entry>
              ))}
          </Fragment>
        ))}
      </Box>
    </SectionCard>
  );
}

export function StaffNotes({ application }: { application: Application }): ReactElement | null {
  if (!application.notes?.length) return null;
  return (
    <SectionCard title="Staff notes" sx={{ borderColor: "secondary.main" }}>
      <StaffNoteList resource="applications" record={application} />
    </SectionCard>
  );
}
