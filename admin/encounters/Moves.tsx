import { Alert, Box } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import type { Encounter, EncounterActor } from "../../server/features/encounters/api.ts";
import { ActionButton } from "../actions/index.ts";
import { RelativeTime, SectionCard, useViewer } from "../kit/index.ts";
import { waitText } from "./chips.tsx";
import { merged } from "./forms.ts";
import { OptionButtons } from "./OptionButtons.tsx";
import { Vitals } from "./Vitals.tsx";

function AdvanceButton({ encounter }: { encounter: Encounter }): ReactNode {
  if (!encounter.advance_label) return null;
  return (
    <ActionButton
      resource="encounters"
      name="advance"
      record={encounter}
      label={encounter.advance_label}
      schema={merged()}
      success={false}
      button={{ variant: "contained" }}
    />
  );
}

function MoveCard({
  encounter,
  actor,
}: {
  encounter: Encounter;
  actor: EncounterActor;
}): ReactElement {
  const wait = encounter.awaited.find(({ actor_id }) => actor_id === actor.id);
  const prompts = actor.options.filter(({ prominence }) => prominence === "prompt");
  const [prompt] = prompts;
  const others = actor.options.filter((option) => !prompts.includes(option) && !option.blocked);
  const mayAdvance = !prompt && encounter.current_actor_id === actor.id;
  return (
    <SectionCard
      title={wait ? waitText(encounter, wait) : actor.name}
      subtitle={
        wait && (
          <>
            The wait began <RelativeTime at={wait.since} />.
          </>
        )
      }
      sx={wait && { borderColor: "primary.main", boxShadow: 2 }}
    >
      <Box sx={{ display: "grid", gap: 1.5 }}>
        {prompt?.description && <Alert severity="warning">{prompt.description}</Alert>}
        <Vitals actor={actor} />
        <OptionButtons
          encounter={encounter}
          actor={actor}
          options={prompt ? [...prompts, ...others] : actor.options}
        >
          {mayAdvance && <AdvanceButton encounter={encounter} />}
        </OptionButtons>
      </Box>
    </SectionCard>
  );
}

/** The actors that this viewer is playing now: those awaited first, then their own others. */
export function playedActors(
  { actors, awaited, status }: Encounter,
  viewerId: string,
): EncounterActor[] {
  if (status !== "active") return [];
  const due = actors.filter(({ id }) => awaited.some((wait) => wait.yours && wait.actor_id === id));
  return [...due, ...actors.filter((actor) => actor.owner_id === viewerId && !due.includes(actor))];
}

export function Moves({ encounter }: { encounter: Encounter }): ReactElement {
  const played = playedActors(encounter, useViewer().id);
  const others = encounter.awaited.filter(
    ({ actor_id }) => !played.some(({ id }) => id === actor_id),
  );
  const [longest] = others.map(({ since }) => since).sort();
  return (
    <>
      {longest && (
        <Alert severity="info" role="status">
          <b>{[...new Set(others.map((wait) => waitText(encounter, wait)))].join(", ")}</b>. The
          wait began <RelativeTime at={longest} />.
        </Alert>
      )}
      {played.map((actor) => (
        <MoveCard key={actor.id} encounter={encounter} actor={actor} />
      ))}
    </>
  );
}
