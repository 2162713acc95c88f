import TaskAlt from "@mui/icons-material/TaskAlt";
import { Box, Card, Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import type { WaitingItem } from "../../server/runtime/api.ts";
import { useUnfinishedApplications } from "../applications/apply/unfinished.ts";
import {
  CardGrid,
  Loaded,
  needs,
  PageHeader,
  Slot,
  StatusChip,
  useApi,
  useRules,
  useViewer,
} from "../kit/index.ts";
import { GettingStarted } from "./GettingStarted.tsx";
import { WaitingTile } from "./WaitingTile.tsx";

const POLL_MS = 60_000;

function Waiting({ items }: { items: WaitingItem[] }): ReactElement {
  if (items.length === 0) {
    return (
      <Card sx={{ display: "flex", alignItems: "center", gap: 2, p: 2.5 }}>
        <TaskAlt color="primary" />
        <div>
          <Typography variant="subtitle2">You are all caught up</Typography>
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            Anything that needs your answer or your turn will appear here.
          </Typography>
        </div>
      </Card>
    );
  }
  return (
    <Box
      sx={{
        display: "grid",
        gap: 2,
        gridTemplateColumns: "repeat(auto-fill, minmax(min(300px, 100%), 1fr))",
      }}
    >
      {items.map((item) => (
        <WaitingTile key={item.key} item={item} />
      ))}
    </Box>
  );
}

export default function Dashboard(): ReactElement {
  const viewer = useViewer();
  const { canAccess: mayManageUsers } = useCanAccess(needs("users.manage"));
  const { games } = useRules();
  const waiting = useApi("/dashboard", {}, { refetchInterval: POLL_MS });
  const unfinished = useUnfinishedApplications();
  return (
    <>
      <PageHeader
        title={`Welcome, ${viewer.name}`}
        subtitle={games.length > 1 && "This page covers every game, whichever is chosen above."}
        badge={<StatusChip label={viewer.role_label} tone="secondary" />}
      />
      <Stack spacing={3}>
        {mayManageUsers && <GettingStarted />}
        <section>
          <Typography variant="overline" component="h2" sx={{ mb: 1, color: "text.secondary" }}>
            Waiting for you
          </Typography>
          <Loaded query={waiting}>
            {(items) => <Waiting items={[...items, ...unfinished]} />}
          </Loaded>
        </section>
        <CardGrid min={420}>
          <Slot name="dashboardCards" />
        </CardGrid>
      </Stack>
    </>
  );
}
