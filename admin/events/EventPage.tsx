import { Box, Button, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link, useNavigate } from "react-router-dom";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButtons } from "../actions/index.ts";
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
import { OutcomeTable } from "./OutcomeTable.tsx";
import { Participants } from "./Participants.tsx";
import { Payroll } from "./Payroll.tsx";

/** An event's rows always fit one page. */
const EVERY_ROW = [0, 999] as const;

function Outcomes({ event }: { event: EventRecord }): ReactElement {
  const manages = useCanAccess(needs("events.manage")).canAccess;
  // Only staff get the counts, and they read every row.
  const Reading = event.counts ? OutcomeTable : Participants;
  const filter = { event_id: event.id };
  const outcomes = useApi("/event_outcomes", { filter, range: EVERY_ROW });
  const columns = useApi("/events/{id}/columns", { id: event.id }, { enabled: manages });
  return (
    <Loaded query={outcomes}>
      {(rows) =>
        manages ? (
          <Loaded query={columns}>
            {(open) => <Payroll key={event.id} event={event} outcomes={rows} columns={open} />}
          </Loaded>
        ) : (
          <Reading event={event} outcomes={rows} />
        )
      }
    </Loaded>
  );
}

function Event({ event }: { event: EventRecord }): ReactElement {
  const game = useGame(event.game);
  const navigate = useNavigate();
  useFollowGame(game.id);
  const isDraft = event.status === "draft";
  const filter = { event_id: event.id };
  const ledger = new URLSearchParams({ filter: JSON.stringify(filter) });
  const applied = event.applied_at && (
    <>
      {` · Applied by ${event.applied_by_name} `}
      <RelativeTime at={event.applied_at} />
    </>
  );
  return (
    <>
      <PageHeader
        title={event.name}
        back={{ to: "/events", label: "Events" }}
        badge={<EventChip status={event.status} />}
        subtitle={
          <>
            {game.label}
            {isDraft ? " · Only staff see a draft" : applied}
          </>
        }
        actions={
          <>
            {!isDraft && game.currencies.length > 0 && (
              <Button component={Link} to={`/ledger?${ledger}`}>
                Ledger entries
              </Button>
            )}
            {event.counts && (
              <DownloadButton
                label="Export"
                save={(format) =>
                  download(`${event.name}.${format}`, `/event_outcomes.${format}`, { filter })
                }
              />
            )}
            <ActionButtons
              resource="events"
              record={event}
              only={["update", isDraft ? "delete" : "reverse"]}
              options={{ delete: { onDone: () => navigate("/events") } }}
            />
          </>
        }
      />
      <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 }}>
        {event.description && (
          <Typography sx={{ maxWidth: 760, whiteSpace: "pre-wrap" }}>
            {event.description}
          </Typography>
        )}
        <Outcomes event={event} />
      </Box>
    </>
  );
}

export default function EventPage(): ReactElement {
  return <Loaded query={useRecord("events")}>{(event) => <Event event={event} />}</Loaded>;
}
