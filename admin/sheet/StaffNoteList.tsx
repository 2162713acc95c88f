import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { StaffNote } from "../../server/features/characters/api.ts";
import type { ApiRecord } from "../../server/runtime/api.ts";
import { ActionButton } from "../actions/index.ts";
import { useViewer } from "../client/session.ts";
import { RelativeTime } from "../kit/index.ts";

interface Props {
  resource: "characters" | "applications";
  record: ApiRecord & { notes?: StaffNote[] };
}

/** A character's or an application's staff notes, newest first. Each author can edit their own. */
export function StaffNoteList({ resource, record }: Props): ReactElement {
  const viewer = useViewer();
  return (
    <Box component="ol" sx={{ m: 0, p: 0, listStyle: "none" }}>
      {record.notes?.toReversed().map(({ id, author_id, author_name, created_at, text }) => (
        <Box component="li" key={id} sx={{ py: 1.5, borderTop: 1, borderColor: "divider" }}>
          <Typography sx={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{text}</Typography>
          <Typography variant="caption" sx={{ mr: 1, color: "text.secondary" }}>
            {author_name} · <RelativeTime at={created_at} />
          </Typography>
          {author_id === viewer.id && (
            <ActionButton
              resource={resource}
              name="edit_note"
              record={record}
              fixed={{ note_id: id }}
              defaultValues={{ text }}
              button={{ variant: "text", size: "small", children: "Edit" }}
            />
          )}
        </Box>
      ))}
    </Box>
  );
}
