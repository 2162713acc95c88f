import { Box } from "@mui/material";
import type { ReactElement } from "react";
import type { Encounter, EncounterLogEntry } from "../../server/features/encounters/api.ts";
import { ActionButton, inputForm } from "../actions/index.ts";
import { SectionCard } from "../kit/index.ts";
import { REASON } from "./forms.ts";
import { OptionButtons } from "./OptionButtons.tsx";

interface Props {
  encounter: Encounter;
  entries: EncounterLogEntry[];
}

export function ManagerCard({ encounter, entries }: Props): ReactElement {
  const latest = entries.filter(({ step }) => step === encounter.voidable_step);
  const common = { resource: "encounters", record: encounter, success: false } as const;
  return (
    <SectionCard title="Manager's tools" subtitle="Each use shows in the log, under your name.">
      <OptionButtons encounter={encounter} options={encounter.tools}>
        {encounter.advance_label && (
          <ActionButton
            {...common}
            name="advance"
            label={encounter.turn_actor_ids.length > 0 ? undefined : encounter.advance_label}
            schema={inputForm<"encounters", "advance">({}, { reason: REASON.properties?.reason })}
          />
        )}
        <ActionButton {...common} name="narrate" />
        <ActionButton
          {...common}
          name="set_time_limit"
          defaultValues={{ minutes: encounter.time_limit_minutes ?? undefined }}
        />
        <ActionButton
          {...common}
          name="void"
          description={
            <>
              This stays in the log, struck out, and its dice stay spent. Everyone can read your
              reason.
              <Box
                component="span"
                sx={{
                  display: "block",
                  mt: 1,
                  pl: 1.5,
                  borderLeft: 3,
                  borderColor: "divider",
                  color: "text.primary",
                }}
              >
                {latest.map(({ text }) => text).join(" ")}
              </Box>
            </>
          }
        />
      </OptionButtons>
    </SectionCard>
  );
}
