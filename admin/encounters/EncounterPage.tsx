import { Alert, AlertTitle, Box, Stack, Tab, Tabs, useMediaQuery } from "@mui/material";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Encounter } from "../../server/features/encounters/api.ts";
import { ActionButton } from "../actions/index.ts";
import { Loaded, PageHeader, useFollowGame, useRecord, useSession } from "../kit/index.ts";
import { ActorsCard } from "./ActorsCard.tsx";
import { BandsCard } from "./BandsCard.tsx";
import { ProgressChip, RiskChip } from "./chips.tsx";
import { DiceCard } from "./DiceCard.tsx";
import { EncounterActions, endOptions } from "./EncounterActions.tsx";
import { LogCard } from "./LogCard.tsx";
import { ManagerCard } from "./ManagerCard.tsx";
import { Moves } from "./Moves.tsx";
import { useLog } from "./use-log.ts";

interface Layout {
  /** Always in sight. */
  top: ReactNode;
  /** By name. The first is the main one. */
  panels: [string, ReactNode][];
}

function SideBySide({ top, panels: [main, ...others] }: Layout): ReactElement {
  return (
    <Box
      sx={{
        display: "grid",
        gap: 2,
        alignItems: "start",
        gridTemplateColumns: "minmax(0, 3fr) minmax(0, 2fr)",
      }}
    >
      <Stack spacing={2}>
        {top}
        {main?.[1]}
      </Stack>
      <Stack spacing={2}>
        {others.map(([name, panel]) => (
          <Stack key={name} spacing={2}>
            {panel}
          </Stack>
        ))}
      </Stack>
    </Box>
  );
}

function Tabbed({ top, panels }: Layout): ReactElement {
  const [chosen, choose] = useState<string>();
  const [name, panel] = panels.find(([each]) => each === chosen) ?? panels[0] ?? [];
  return (
    <Stack spacing={2}>
      {top}
      <Tabs variant="fullWidth" value={name} onChange={(_event, value) => choose(value)}>
        {panels.map(([each]) => (
          <Tab key={each} value={each} label={each} sx={{ minWidth: 0 }} />
        ))}
      </Tabs>
      <Stack spacing={2} role="tabpanel" aria-label={name}>
        {panel}
      </Stack>
    </Stack>
  );
}

function Situation({ encounter }: { encounter: Encounter }): ReactElement {
  const { status, risk_label, risk_description, may_die, notes, bands, actors } = encounter;
  return (
    <>
      {status === "draft" && risk_description && (
        <Alert severity={may_die ? "warning" : "info"}>
          <b>{risk_label}.</b> {risk_description}
        </Alert>
      )}
      {encounter.victory && (
        <Alert severity="success" role="status">
          <b>{encounter.victory}</b>
          {status === "active" && (
            <Box sx={{ mt: 1 }}>
              <ActionButton
                resource="encounters"
                name="end"
                record={encounter}
                {...endOptions(encounter)}
              />
            </Box>
          )}
        </Alert>
      )}
      <Moves encounter={encounter} />
      {notes.map(({ id, label, text }) => (
        <Alert key={id} severity="info" icon={false} sx={{ overflowWrap: "anywhere" }}>
          <AlertTitle>{label}</AlertTitle>
          {text}
        </Alert>
      ))}
      {bands.length > 0 && actors.length > 0 && <BandsCard encounter={encounter} />}
    </>
  );
}

function EncounterView({ encounter }: { encounter: Encounter }): ReactElement {
  const { status, manager_form, seed_hash } = encounter;
  useFollowGame(encounter.game);
  const log = useLog(encounter.id);
  const Arrangement = useMediaQuery(({ breakpoints }) => breakpoints.up("lg"))
    ? SideBySide
    : Tabbed;
  const shared = { encounter, entries: log.entries };
  const logPanel = { Log: <LogCard log={log} /> };
  const actorsPanel = { Actors: <ActorsCard encounter={encounter} /> };
  const panels = {
    ...(status === "draft" ? { ...actorsPanel, ...logPanel } : { ...logPanel, ...actorsPanel }),
    ...(status === "active" && manager_form && { Manage: <ManagerCard {...shared} /> }),
    ...(seed_hash && { Dice: <DiceCard {...shared} /> }),
  };
  return (
    <>
      <PageHeader
        title={encounter.name}
        subtitle={encounter.description}
        back={
          encounter.event_id
            ? { to: `/events/${encounter.event_id}/show`, label: "Its event" }
            : { to: "/encounters", label: "Encounters" }
        }
        badge={
          <Box sx={{ display: "flex", gap: 0.75 }}>
            <ProgressChip encounter={encounter} />
            <RiskChip encounter={encounter} />
          </Box>
        }
        actions={<EncounterActions encounter={encounter} />}
      />
      <Arrangement top={<Situation encounter={encounter} />} panels={Object.entries(panels)} />
    </>
  );
}

export default function EncounterPage(): ReactElement {
  const { staffView, viewer } = useSession();
  return (
    <Loaded query={useRecord("encounters")}>
      {(encounter) => (
        // What was read with other eyes is dropped, and the log is read again.
        <EncounterView
          key={[encounter.id, staffView, viewer?.role, !encounter.manager_form].join()}
          encounter={encounter}
        />
      )}
    </Loaded>
  );
}
