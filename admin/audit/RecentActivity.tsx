import { Box, Button, ListItemButton, ListItemText, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { AuditEntry } from "../../server/features/audit/api.ts";
import { Loaded, NameAvatar, RelativeTime, SectionCard, useApi } from "../kit/index.ts";
import { AuditEntryDialog } from "./AuditEntryDialog.tsx";

const LATEST = { sort: ["id", "DESC"], range: [0, 5] } as const;

export default function RecentActivity(): ReactElement {
  const latest = useApi("/audit", LATEST);
  const [open, setOpen] = useState<AuditEntry | null>(null);
  return (
    <SectionCard
      flush
      title="Recent activity"
      actions={
        <Button component={Link} to="/audit" size="small">
          See all
        </Button>
      }
    >
      <Box sx={{ px: 1, pb: 1 }}>
        <Loaded query={latest}>
          {(entries) =>
            entries.map((entry) => (
              <ListItemButton
                key={entry.id}
                dense
                onClick={() => setOpen(entry)}
                sx={{ gap: 1.5, px: 1.5, borderRadius: 1 }}
              >
                <NameAvatar name={entry.actor_name} />
                <ListItemText
                  primary={[entry.label, entry.subject].filter(Boolean).join(": ")}
                  secondary={entry.actor_name}
                />
                <Typography variant="caption" sx={{ color: "text.secondary" }}>
                  <RelativeTime at={entry.at} />
                </Typography>
              </ListItemButton>
            ))
          }
        </Loaded>
      </Box>
      {open && <AuditEntryDialog entry={open} onClose={() => setOpen(null)} />}
    </SectionCard>
  );
}
