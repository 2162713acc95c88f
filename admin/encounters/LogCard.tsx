import { Box, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { EmptyState, SectionCard, StatusChip, type Tone } from "../kit/index.ts";
import { LogEntryView } from "./LogEntryView.tsx";
import type { LiveLog } from "./use-log.ts";

const PAGE = 40;
const CONNECTIONS: Record<LiveLog["connection"], { label: string; tone: Tone }> = {
  live: { label: "Live", tone: "success" },
  connecting: { label: "Connecting", tone: "warning" },
  refused: { label: "Not updating", tone: "error" },
};

export function LogCard({ log: { entries, connection } }: { log: LiveLog }): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const ordered = entries.toSorted((one, other) => other.id - one.id);
  return (
    <SectionCard
      flush
      title="Log"
      subtitle="Latest first. Open a line for its arithmetic."
      actions={<StatusChip {...CONNECTIONS[connection]} />}
    >
      <Box role="log" aria-label="Log">
        {ordered.slice(0, shown).map((entry) => (
          <LogEntryView key={entry.id} entry={entry} />
        ))}
      </Box>
      {entries.length === 0 && connection === "live" && (
        <EmptyState
          title="Nothing has happened yet"
          hint="Join with a character, and share this page with the others."
        />
      )}
      {ordered.length > shown && (
        <Button fullWidth sx={{ py: 1.5 }} onClick={() => setShown(shown + PAGE)}>
          Show earlier entries
        </Button>
      )}
    </SectionCard>
  );
}
