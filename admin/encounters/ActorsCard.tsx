import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Encounter, EncounterActor } from "../../server/features/encounters/api.ts";
import { EmptyState, SectionCard, StatusChip, useViewer } from "../kit/index.ts";
import { ActorRow } from "./ActorRow.tsx";
import { playedActors } from "./Moves.tsx";
import { OptionButtons } from "./OptionButtons.tsx";
import { Vitals } from "./Vitals.tsx";

const LIST = { m: 0, p: 0, listStyle: "none" };

function Actor({
  encounter,
  actor,
}: {
  encounter: Encounter;
  actor: EncounterActor;
}): ReactElement {
  const isPlayed = playedActors(encounter, useViewer().id).includes(actor);
  return (
    <ActorRow
      encounter={encounter}
      actor={actor}
      side={actor.side}
      badge={actor.out && <StatusChip label={actor.out} tone="error" />}
    >
      <Vitals actor={actor} />
      {actor.facts.length > 0 && (
        <Box>
          {actor.facts.map(({ label, text }) => (
            <Typography key={label} variant="body2">
              <Box component="span" sx={{ color: "text.secondary" }}>
                {label}:
              </Box>{" "}
              {text}
            </Typography>
          ))}
        </Box>
      )}
      {!isPlayed && actor.options.length > 0 && (
        <details>
          <Typography
            component="summary"
            variant="subtitle2"
            sx={{ color: "primary.main", cursor: "pointer" }}
          >
            Act for {actor.name}
          </Typography>
          <Box sx={{ mt: 1 }}>
            <OptionButtons encounter={encounter} actor={actor} options={actor.options} />
          </Box>
        </details>
      )}
    </ActorRow>
  );
}

export function ActorsCard({ encounter }: { encounter: Encounter }): ReactElement {
  const { actors, latecomers, invited, current_actor_id } = encounter;
  const outside = [
    { people: latecomers, title: "Asking to join", subtitle: "A manager admits latecomers." },
    {
      people: invited,
      title: "Invited",
      subtitle: "Each player can Join, or Withdraw to decline.",
    },
  ];
  return (
    <>
      {outside.map(
        ({ people, title, subtitle }) =>
          people.length > 0 && (
            <SectionCard key={title} flush title={title} subtitle={subtitle}>
              <Box component="ul" sx={LIST}>
                {people.map((actor) => (
                  <ActorRow key={actor.id} encounter={encounter} actor={actor} />
                ))}
              </Box>
            </SectionCard>
          ),
      )}
      <SectionCard flush title={current_actor_id ? "Turn order" : "Actors"}>
        <Box component="ol" sx={LIST}>
          {actors.map((actor) => (
            <Actor key={actor.id} encounter={encounter} actor={actor} />
          ))}
        </Box>
        {actors.length === 0 && (
          <EmptyState
            title="Nobody has joined"
            hint="Each player enters their own character with Join."
          />
        )}
      </SectionCard>
    </>
  );
}
