import { Alert, Box } from "@mui/material";
import type { ReactElement } from "react";
import type { Encounter, EncounterActor, Wait } from "../../server/features/encounters/api.ts";
import { GuardedButton, useAction } from "../actions/index.ts";
import { RelativeTime, SectionCard, useViewer } from "../kit/index.ts";
import { waitText } from "./chips.tsx";
import { OptionButtons } from "./OptionButtons.tsx";
import { usePress } from "./use-press.ts";
import { Vitals } from "./Vitals.tsx";

const DUE_TIME = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;

function EndTurnButton({
  encounter,
  actor,
}: {
  encounter: Encounter;
  actor: EncounterActor;
}): ReactElement {
  const { run } = useAction("encounters", "advance", { record: encounter, variant: [actor.id] });
  const { busy, press } = usePress();
  return (
    <GuardedButton
      variant="contained"
      disabled={busy}
      blocked={encounter.actions.find(({ name }) => name === "advance")?.blocked}
      onClick={() => press(run({ actor_id: actor.id }))}
    >
      {encounter.advance_label}
    </GuardedButton>
  );
}

function Since({
  wait: { since, due_at },
}: {
  wait: Pick<Wait, "since" | "due_at">;
}): ReactElement {
  return (
    <>
      The wait began <RelativeTime at={since} />.
      {due_at && (
        <>
          {" "}
          It takes its default at <b>{new Date(due_at).toLocaleString([], DUE_TIME)}</b>.
        </>
      )}
    </>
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
  const mayAdvance = !prompt && encounter.turn_actor_ids.includes(actor.id);
  return (
    <SectionCard
      title={wait ? waitText(encounter, wait) : actor.name}
      subtitle={wait && <Since wait={wait} />}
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
          {mayAdvance && <EndTurnButton encounter={encounter} actor={actor} />}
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
  const [longest] = others.toSorted((one, other) => one.since.localeCompare(other.since));
  return (
    <>
      {longest && (
        <Alert severity="info" role="status">
          <b>{[...new Set(others.map((wait) => waitText(encounter, wait)))].join(". ")}</b>.{" "}
          <Since wait={longest} />
        </Alert>
      )}
      {played.map((actor) => (
        <MoveCard key={actor.id} encounter={encounter} actor={actor} />
      ))}
    </>
  );
}
