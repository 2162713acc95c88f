import { Box, List, ListItem, ListItemButton, Typography } from "@mui/material";
import { type ReactElement, useEffect, useRef } from "react";
import type { Application, Revision } from "../../../server/features/applications/api.ts";
import { TurnChip } from "../../comments/TurnChip.tsx";
import { RelativeTime, StatusChip, useRules, useViewer } from "../../kit/index.ts";

const CHIPS = {
  display: "flex",
  flexWrap: "wrap",
  gap: 0.5,
  "&:not(:empty)": { mt: 0.5 },
  // A tinted chip on the tinted current row would have too little contrast.
  "& .MuiChip-root": { bgcolor: "background.paper", border: 1, borderColor: "divider" },
};

const ARRIVALS: Partial<Record<Revision["action"], string>> = {
  resubmitted: "Resubmitted",
  reopened: "Back on appeal",
};

interface RowProps {
  application: Application;
  isCurrent: boolean;
  onOpen: (application: Application) => void;
}

function QueueRow({ application, isCurrent, onOpen }: RowProps): ReactElement {
  const { title, kind_label, author_id, author_name, status, revisions, review, taken } =
    application;
  const arrival = ARRIVALS[revisions.at(-1)?.action ?? "submitted"];
  const viewer = useViewer();
  const { games } = useRules();
  const game = games.find((one) => one.id === application.game);
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  return (
    <ListItem ref={element} disablePadding divider>
      <ListItemButton
        selected={isCurrent}
        aria-current={isCurrent}
        onClick={() => onOpen(application)}
        sx={{ display: "block", minWidth: 0, py: 1.25, borderRadius: 0 }}
      >
        <Typography variant="subtitle2" component="p" noWrap>
          {title}
        </Typography>
        <Typography variant="caption" component="p" sx={{ color: "text.secondary" }}>
          {[kind_label, application.character_name].filter(Boolean).join(" for ")}
          {games.length > 1 && game && ` · ${game.label}`}
          <br />
          {author_name} · <RelativeTime at={application.submitted_at} />
        </Typography>
        <Box sx={CHIPS}>
          {status !== "pending" && <StatusChip status={status} />}
          {review?.refusal && <StatusChip label="Breaks a rule" tone="error" />}
          {status === "pending" && arrival && <StatusChip label={arrival} tone="info" />}
          <TurnChip turn={application.turn} />
          {application.author_suspended && <StatusChip label="Author suspended" tone="error" />}
          {author_id === viewer.id && <StatusChip label="Your own" />}
          {taken && (
            <StatusChip
              label={`Taken by ${taken.user_id === viewer.id ? "you" : taken.user_name}`}
            />
          )}
        </Box>
      </ListItemButton>
    </ListItem>
  );
}

interface Props extends Pick<RowProps, "onOpen"> {
  rows: Application[];
  currentId: string | undefined;
}

export function QueueList({ rows, currentId, onOpen }: Props): ReactElement {
  return (
    <List disablePadding aria-label="The queue">
      {rows.map((row) => (
        <QueueRow key={row.id} application={row} isCurrent={row.id === currentId} onOpen={onOpen} />
      ))}
    </List>
  );
}
