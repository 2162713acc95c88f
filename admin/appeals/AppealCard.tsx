import { Alert, Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Appeal } from "../../server/features/appeals/api.ts";
import { ActionButton, ActionButtons } from "../actions/index.ts";
import { type About, recordOf } from "../comments/about.ts";
import { Words } from "../comments/Words.tsx";
import { RelativeTime, SectionCard, useApi } from "../kit/index.ts";
import { LoadFailure } from "../kit/Loading.tsx";
import { AppealChip } from "./AppealChip.tsx";

const UNHEARD =
  "Nobody else on the staff can decide this yet. An appeal waits until someone can, and the ruling stands meanwhile.";

function Said(props: { heading: string; at: string; children: string | null }): ReactElement {
  return (
    <div>
      <Typography variant="subtitle2" component="p">
        {props.heading}
        <Typography variant="caption" sx={{ ml: 1, color: "text.secondary" }}>
          <RelativeTime at={props.at} />
        </Typography>
      </Typography>
      <Words>{props.children}</Words>
    </div>
  );
}

function AppealView({ appeal }: { appeal: Appeal }): ReactElement {
  const { status, appellant_name, ruled_by_name, decided_by_name, closed_at } = appeal;
  const hasChain = appeal.resource === "character_changes";
  return (
    <SectionCard title="Appeal" actions={<AppealChip appeal={appeal} />}>
      <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 }}>
        <Said
          heading={`${appellant_name} appealed ${ruled_by_name}'s ruling`}
          at={appeal.created_at}
        >
          {appeal.grounds}
        </Said>
        {decided_by_name && closed_at && (
          <Said heading={`${decided_by_name} ${status} the ruling`} at={closed_at}>
            {appeal.reason}
          </Said>
        )}
        {appeal.unheard && <Alert severity="warning">{UNHEARD}</Alert>}
        {/* Drawn after the end too, so that a dialog which lost a race stays to say so. */}
        <Box sx={{ "&:has(> :empty)": { display: "none" } }}>
          <ActionButtons
            resource="appeals"
            record={status === "open" ? appeal : { ...appeal, actions: [] }}
            size="small"
            options={{
              overturn: {
                description: appeal.remedy,
                fixed: hasChain ? {} : { chain: false },
                success: "Overturned.",
              },
              uphold: { success: "Upheld." },
              withdraw: { success: "Withdrawn." },
            }}
          />
        </Box>
      </Box>
    </SectionCard>
  );
}

/** A record's appeal, or the offer of one. With neither, it draws nothing. */
export function AppealCard(about: About): ReactElement | null {
  const { data, error, refetch } = useApi("/appeal_standing", recordOf(about));
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;
  if (data.appeal) return <AppealView appeal={data.appeal} />;
  if (!data.may_appeal) return null;
  return (
    <SectionCard
      title="Is this ruling wrong?"
      subtitle="You can ask once for another member of staff to look at it."
      actions={
        <ActionButton
          resource="appeals"
          name="create"
          fixed={recordOf(about)}
          icon={false}
          notice={
            data.unheard && (
              <Alert severity="warning" sx={{ mb: 2.5 }}>
                {UNHEARD}
              </Alert>
            )
          }
          success="Appealed. Your inbox will say what staff decide."
          button={{ variant: "outlined", size: "small" }}
        />
      }
    />
  );
}
