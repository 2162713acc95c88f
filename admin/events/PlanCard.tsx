import { Alert, Stack } from "@mui/material";
import type { ReactElement } from "react";
import type { EventRecord } from "../../server/features/events/api.ts";
import { Markdown, SectionCard } from "../kit/index.ts";
import { EventTime } from "./EventTime.tsx";

export function RiskNotice({ event }: { event: EventRecord }): ReactElement | null {
  if (!event.risk_label) return null;
  return (
    <Alert role="note" severity={event.may_die ? "warning" : "info"}>
      <b>{event.risk_label}.</b> {event.risk_description}
      {event.may_die && " Your character can die here."}
    </Alert>
  );
}

/** When it is, what is at stake, and what staff have to say about it. */
export function PlanCard({ event }: { event: EventRecord }): ReactElement | null {
  const { starts_at, stage, announcement, risk_label, places } = event;
  if (!starts_at) return null;
  const isDraft = stage === "unannounced";
  return (
    <SectionCard
      title={isDraft ? "Not announced yet" : "Announcement"}
      subtitle={
        <>
          <EventTime at={starts_at} />
          {isDraft && places !== null && ` · Places: ${places}`}
        </>
      }
    >
      {(announcement || risk_label) && (
        <Stack spacing={2}>
          {announcement && <Markdown text={announcement} />}
          <RiskNotice event={event} />
        </Stack>
      )}
    </SectionCard>
  );
}
