import { Box, Button, ListItemButton, ListItemText, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { AuditEntry } from "../../server/features/audit/api.ts";
import { gameNames } from "../dashboard/game-names.ts";
import { Loaded, NameAvatar, RelativeTime, SectionCard, useApi, useRules } from "../kit/index.ts";
import { AuditEntryDialog } from "./AuditEntryDialog.tsx";

const LATEST = { sort: ["id", "DESC"], range: [0, 5] } as const;

/** The resources whose records belong to a game. */
const IN_A_GAME = [
  "characters",
  "applications",
  "scenes",
  "events",
  "event_outcomes",
  "encounters",
  "proposals",
] as const;

/** That of the first record which it changed. */
function useGameName({ changes: [first] }: AuditEntry): string {
  const rules = useRules();
  const resource = IN_A_GAME.find((name) => name === first?.resource);
  // As a list, since the record may have been deleted.
  const { data } = useApi(
    `/${resource ?? "characters"}`,
    { filter: { id: first?.record_id } },
    { enabled: resource !== undefined && rules.games.length > 1 },
  );
  return gameNames(
    rules,
    data?.map(({ game }) => game),
  );
}

function EntryItem({ entry, onOpen }: { entry: AuditEntry; onOpen: () => void }): ReactElement {
  const { label, subject, event, actor_name, at } = entry;
  const facts = [actor_name, useGameName(entry), event?.name !== subject && event?.name];
  return (
    <ListItemButton dense onClick={onOpen} sx={{ gap: 1.5, px: 1.5, borderRadius: 1 }}>
      <NameAvatar name={actor_name} />
      <ListItemText
        primary={[label, subject].filter(Boolean).join(": ")}
        secondary={facts.filter(Boolean).join(" · ")}
      />
      <Typography variant="caption" sx={{ color: "text.secondary" }}>
        <RelativeTime at={at} />
      </Typography>
    </ListItemButton>
  );
}

/** The newest entries of the audit log under a filter. */
export function ActivityCard({ filter }: { filter: Record<string, string> }): ReactElement {
  const latest = useApi("/audit", { ...LATEST, filter });
  const [open, setOpen] = useState<AuditEntry | null>(null);
  const whole = `/audit?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
  return (
    <SectionCard
      flush
      title="Recent activity"
      subtitle={latest.data?.length === 0 && "Nothing yet."}
      actions={
        <Button component={Link} to={whole} size="small">
          See all
        </Button>
      }
    >
      <Box sx={{ px: 1, pb: 1 }}>
        <Loaded query={latest}>
          {(entries) =>
            entries.map((entry) => (
              <EntryItem key={entry.id} entry={entry} onOpen={() => setOpen(entry)} />
            ))
          }
        </Loaded>
      </Box>
      {open && <AuditEntryDialog entry={open} onClose={() => setOpen(null)} />}
    </SectionCard>
  );
}

export default function RecentActivity(): ReactElement {
  return <ActivityCard filter={{}} />;
}
