import { Alert, Box, Button, Stack, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useCanAccess } from "react-admin";
import { Link } from "react-router-dom";
import type { EventRecord } from "../../server/features/events/api.ts";
import { Comments } from "../comments/Comments.tsx";
import {
  download,
  Loaded,
  needs,
  PageHeader,
  RelativeTime,
  useApi,
  useFollowGame,
  useGame,
  useRecord,
} from "../kit/index.ts";
import { DownloadButton } from "../spreadsheet/index.ts";
import { EventChip } from "./chips.tsx";
import { EncountersCard } from "./EncountersCard.tsx";
import { EventActions } from "./EventActions.tsx";
import { OutcomeTable } from "./OutcomeTable.tsx";
import { Participants } from "./Participants.tsx";
import { Payroll } from "./Payroll.tsx";
import { PlanCard } from "./PlanCard.tsx";
import { isPayable } from "./payable.ts";
import { SignUpsCard } from "./SignUpsCard.tsx";

/** An event's rows always fit one page. */
const EVERY_ROW = [0, 999] as const;

function Outcomes({ event }: { event: EventRecord }): ReactElement {
  const manages = useCanAccess(needs("events.manage")).canAccess;
  // Only staff get the counts, and they read every row.
  const Reading = event.counts ? OutcomeTable : Participants;
  const filter = { event_id: event.id };
  const outcomes = useApi("/event_outcomes", { filter, range: EVERY_ROW });
  const columns = useApi("/events/{id}/columns", { id: event.id }, { enabled: manages });
  // Saving replaces the rows, so it must not vouch for a version whose rows have yet to come.
  const [version, setVersion] = useState(event.version);
  if (version !== event.version && !outcomes.isFetching && !outcomes.isError) {
    setVersion(event.version);
  }
  return (
    <Loaded query={outcomes}>
      {(rows) =>
        manages ? (
          <Loaded query={columns}>
            {(open) => <Payroll event={{ ...event, version }} outcomes={rows} columns={open} />}
          </Loaded>
        ) : (
          <Reading event={event} outcomes={rows} />
        )
      }
    </Loaded>
  );
}

function Announced({ event }: { event: EventRecord }): ReactElement {
  const columns = { xs: "minmax(0, 1fr)", md: "minmax(0, 3fr) minmax(0, 2fr)" };
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: columns, alignItems: "start", gap: 2 }}>
      <Stack spacing={2}>
        <PlanCard event={event} />
        <EncountersCard event={event} />
      </Stack>
      <SignUpsCard event={event} />
    </Box>
  );
}

function Event({ event }: { event: EventRecord }): ReactElement {
  const game = useGame(event.game);
  useFollowGame(game.id);
  const isDraft = event.status === "draft";
  const isAnnounced = event.stage !== "unannounced";
  // Only staff get the counts, and only they read outcomes that are not yet paid.
  const hasOutcomes = !isDraft || (event.counts !== undefined && isPayable(game));
  // Until it starts, players' questions matter more than the payout.
  const isUpcoming = isDraft && event.stage === "upcoming";
  const comments = <Comments key="comments" resource="events" id={event.id} />;
  const filter = { event_id: event.id };
  const ledger = new URLSearchParams({ filter: JSON.stringify(filter) });
  const paid = event.applied_at && (
    <>
      {` · Paid by ${event.applied_by_name} `}
      <RelativeTime at={event.applied_at} />
    </>
  );
  return (
    <>
      <PageHeader
        title={event.name}
        back={{ to: "/events", label: "Events" }}
        badge={<EventChip event={event} />}
        subtitle={
          <>
            {game.label}
            {isDraft && !isAnnounced ? " · Only staff see a draft" : paid}
          </>
        }
        actions={
          <>
            {!isDraft && game.currencies.length > 0 && (
              <Button component={Link} to={`/ledger?${ledger}`}>
                Ledger entries
              </Button>
            )}
            {event.counts && event.participants > 0 && (
              <DownloadButton
                label="Export"
                save={(format) =>
                  download(`${event.name}.${format}`, `/event_outcomes.${format}`, { filter })
                }
              />
            )}
            <EventActions event={event} />
          </>
        }
      />
      <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 }}>
        {event.stage === "called_off" && <Alert severity="error">This event was called off.</Alert>}
        {isAnnounced ? <Announced event={event} /> : <PlanCard event={event} />}
        {event.description && (
          <Typography sx={{ maxWidth: 760, whiteSpace: "pre-wrap" }}>
            {event.description}
          </Typography>
        )}
        {isUpcoming && comments}
        {hasOutcomes && <Outcomes key={event.id} event={event} />}
        {!isUpcoming && comments}
      </Box>
    </>
  );
}

export default function EventPage(): ReactElement {
  return <Loaded query={useRecord("events")}>{(event) => <Event event={event} />}</Loaded>;
}
