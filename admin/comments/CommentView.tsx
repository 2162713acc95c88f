import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Comment } from "../../server/features/comments/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { NameAvatar, RelativeTime, StatusChip } from "../kit/index.ts";
import { Words } from "./Words.tsx";

const GONE = { taken_back: "Taken back by its author.", removed: "Removed by staff." };

export function CommentView({ comment }: { comment: Comment }): ReactElement {
  const { author_name, by_staff, is_question, status, text, created_at, actions } = comment;
  const possible = actions.filter(({ blocked }) => !blocked);
  return (
    <Box component="li" sx={{ display: "flex", alignItems: "flex-start", gap: 1.5 }}>
      <NameAvatar name={author_name} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", columnGap: 1 }}>
          <Typography variant="subtitle2" component="p">
            {author_name}
          </Typography>
          {by_staff && <StatusChip label="Staff" tone="secondary" />}
          {is_question && status === "posted" && <StatusChip label="Question" tone="info" />}
          <Typography variant="caption" sx={{ color: "text.secondary" }}>
            <RelativeTime at={created_at} />
          </Typography>
        </Box>
        {status !== "posted" && (
          <Typography variant="body2" sx={{ color: "text.secondary", fontStyle: "italic" }}>
            {GONE[status]} {text && "It said:"}
          </Typography>
        )}
        <Words>{text}</Words>
      </Box>
      <ActionButtons
        resource="comments"
        record={{ ...comment, actions: possible }}
        inline={0}
        subject={`${author_name}'s comment`}
      />
    </Box>
  );
}
