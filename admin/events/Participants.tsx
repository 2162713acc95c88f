import { Box, Chip, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { EventRecord, OutcomeRecord } from "../../server/features/events/api.ts";
import { CardGrid, SectionCard, useGame } from "../kit/index.ts";
import { OutcomeChip } from "./chips.tsx";

function OutcomeCard({ outcome }: { outcome: OutcomeRecord }): ReactElement {
  const { currencies, outcomes } = useGame(outcome.game);
  const given = [...currencies, ...outcomes].filter(({ id }) => outcome.cells?.[id]);
  const struck = outcome.status === "reversed" ? "line-through" : undefined;
  return (
    <SectionCard title={outcome.character_name} actions={<OutcomeChip {...outcome} />}>
      {given.length === 0 && <Typography>Took part.</Typography>}
      <Box
        component="dl"
        sx={{ display: "grid", gridTemplateColumns: "auto 1fr", gap: "4px 16px", m: 0 }}
      >
        {given.map(({ id, label }) => (
          <Box key={id} sx={{ display: "contents" }}>
            <Typography component="dt" sx={{ color: "text.secondary" }}>
              {label}
            </Typography>
            <Typography
              component="dd"
              sx={{ fontWeight: 600, whiteSpace: "pre-wrap", textDecoration: struck }}
            >
              {outcome.cells?.[id]}
            </Typography>
          </Box>
        ))}
      </Box>
    </SectionCard>
  );
}

interface Props {
  event: EventRecord;
  outcomes: OutcomeRecord[];
}

/** An event for players: the outcomes that they may read, and who else was there. */
export function Participants({ event, outcomes }: Props): ReactElement {
  const readable = outcomes.filter(({ cells }) => cells);
  return (
    <>
      <CardGrid min={300}>
        {readable.map((outcome) => (
          <OutcomeCard key={outcome.id} outcome={outcome} />
        ))}
      </CardGrid>
      <SectionCard
        title={`Participants (${event.participants})`}
        subtitle="What each was given is between its player and staff."
      >
        <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
          {outcomes
            .filter(({ status }) => status !== "reversed")
            .map(({ id, character_id, character_name }) => (
              <Chip
                key={id}
                clickable
                component={Link}
                to={`/characters/${character_id}/show`}
                label={character_name}
              />
            ))}
        </Box>
      </SectionCard>
    </>
  );
}
