import { Box, Card, Chip, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Encounter } from "../../server/features/encounters/api.ts";

/** A row on a phone, and a column where there is room. */
const BAND = {
  display: "flex",
  flexDirection: { sm: "column" },
  flexWrap: { xs: "wrap", sm: "nowrap" },
  alignItems: "center",
  gap: 0.75,
  minWidth: 0,
  px: { xs: 2, sm: 0.75 },
  py: { xs: 0.5, sm: 1.25 },
  borderStyle: "solid",
  borderColor: "divider",
  borderWidth: { xs: "1px 0 0", sm: "0 0 0 1px" },
  "&:first-of-type": { borderStyle: "none" },
};

/** Who stands where, along the line of bands. */
export function BandsCard({ encounter }: { encounter: Encounter }): ReactElement {
  const { bands, actors, current_actor_id } = encounter;
  return (
    <Card component="section" aria-label="Positions" sx={{ display: { sm: "flex" } }}>
      {bands.map((band) => {
        const here = actors.filter((actor) => actor.band === band.id);
        return (
          <Box key={band.id} sx={{ ...BAND, flex: here.length > 0 ? 2 : 1 }}>
            <Typography
              variant="caption"
              title={band.description ?? undefined}
              sx={{ minWidth: { xs: 60, sm: 0 }, color: "text.secondary" }}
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
