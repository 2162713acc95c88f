import { Box, List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { EventRecord } from "../../server/features/events/api.ts";
import { SectionCard, StatusChip, useApi, useGame, useRules } from "../kit/index.ts";
import { EventTime } from "./EventTime.tsx";
import { placesInWords } from "./places.ts";

const ON_DASHBOARD = 5;
const IN_LIST = 100;

function OwnChip({ event }: { event: EventRecord }): ReactElement | null {
  const own = event.sign_ups.filter(({ yours }) => yours);
  if (own.length === 0) return null;
  if (own.some(({ status }) => status === "placed")) {
    return <StatusChip label="You have a place" tone="success" />;
  }
  return <StatusChip label="You are on the waiting list" tone="warning" />;
}

function Item({ event, namesGame }: { event: EventRecord; namesGame: boolean }): ReactElement {
  const game = useGame(event.game);
  const facts = [(namesGame || game.group) && game.label, placesInWords(event)];
  return (
    <ListItem disablePadding>
      <ListItemButton
        component={Link}
        to={`/events/${event.id}/show`}
        sx={{ flexWrap: "wrap", columnGap: 1.5, px: { xs: 2, sm: 2.5 } }}
      >
        <ListItemText
          sx={{ flex: "1 1 260px" }}
          primary={<b>{event.name}</b>}
          secondary={
            <>
              {event.starts_at && <EventTime at={event.starts_at} />}
              <br />
              {facts.filter(Boolean).join(" · ")}
            </>
          }
        />
        <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.75 }}>
          {event.risk_label && (
            <StatusChip label={event.risk_label} tone={event.may_die ? "error" : "info"} />
          )}
          <OwnChip event={event} />
        </Box>
      </ListItemButton>
    </ListItem>
  );
}

/** One game's announced events, or without `game` the next few of any. Nothing if there are none. */
export default function UpcomingEvents({ game }: { game?: string }): ReactElement | null {
  const { games } = useRules();
  const { data: events = [] } = useApi("/events", {
    filter: { upcoming: true, ...(game && { game }) },
    sort: ["starts_at", "ASC"],
    range: [0, (game ? IN_LIST : ON_DASHBOARD) - 1],
  });
  if (events.length === 0) return null;
  return (
    <SectionCard flush title="Coming up" sx={game ? { mb: 3 } : undefined}>
      <List sx={{ pt: 0 }}>
        {events.map((event) => (
          <Item key={event.id} event={event} namesGame={!game && games.length > 1} />
        ))}
      </List>
    </SectionCard>
  );
}
