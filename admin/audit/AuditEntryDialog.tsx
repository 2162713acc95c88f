import { Alert, Link, Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { AuditEntry } from "../../server/features/audit/api.ts";
import { ChangesTable, Facts, formatDateTime, Loaded, Modal, useRecord } from "../kit/index.ts";

interface Props {
  entry: AuditEntry;
  onClose: () => void;
}

/** A list holds only the first changes of a large entry. */
function AllChanges({ entry }: Pick<Props, "entry">): ReactElement {
  const whole = useRecord("audit", entry.id);
  return <Loaded query={whole}>{({ changes }) => <ChangesTable changes={changes} />}</Loaded>;
}

export function AuditEntryDialog({ entry, onClose }: Props): ReactElement {
  const event = entry.event && (
    <Link component={RouterLink} to={`/events/${entry.event.id}/show`}>
      {entry.event.name}
    </Link>
  );
  return (
    <Modal title={entry.label} description={entry.subject} onClose={onClose}>
      <Stack spacing={2}>
        <Facts facts={{ By: entry.actor_name, When: formatDateTime(entry.at), Event: event }} />
        {entry.reason && (
          <Typography
            component="blockquote"
            sx={{ pl: 1.5, borderLeft: 3, borderColor: "secondary.main", whiteSpace: "pre-wrap" }}
          >
            {entry.reason}
          </Typography>
        )}
        {entry.self_dealing && (
          <Alert severity="warning">{entry.actor_name} did this to their own character.</Alert>
        )}
        {entry.more_changes ? (
          <AllChanges entry={entry} />
        ) : (
          <ChangesTable changes={entry.changes} />
        )}
      </Stack>
    </Modal>
  );
}
