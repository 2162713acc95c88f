import { Box, Card, Chip, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Encounter } from "../../server/features/encounters/api.ts";

/** Who stands where, along the line of bands. */
export function BandsCard({ encounter }: { encounter: Encounter }): ReactElement {
  const { bands, actors, current_actor_id } = encounter;
  return (
    <Card component="section" aria-label="Positions" sx={{ display: "flex" }}>
      {bands.map((band, position) => {
        const here = actors.filter((actor) => actor.band === band.id);
        return (
          <Box
            key={band.id}
            sx={{
              flex: here.length > 0 ? "2 1 0" : "1 0 auto",
              minWidth: 0,
              display: "grid",
              alignContent: "start",
              justifyItems: "center",
              gap: 0.75,
              px: 0.5,
              py: 1.25,
              borderLeft: position > 0 ? 1 : 0,
              borderColor: "divider",
            }}
          >
            <Typography
              variant="caption"
              title={band.description ?? undefined}
              sx={{ color: "text.secondary" }}
            >
              {band.label}
            </Typography>
            {here.map(({ id, name, out }) => (
              <Chip
                key={id}
                size="small"
                label={name}
                title={name}
                color={id === current_actor_id ? "primary" : "default"}
                sx={{ maxWidth: "100%", textDecoration: out ? "line-through" : undefined }}
              />
            ))}
          </Box>
        );
      })}
    </Card>
  );
}
