import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { AppealCard } from "../appeals/AppealCard.tsx";
import { Comments } from "../comments/Comments.tsx";
import { useComments } from "../comments/use-comments.ts";

/** What has been said about a correction: its appeal and its comments. */
export function CorrectionTalk({ id }: { id: number }): ReactElement {
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2, mt: 2 }}>
      <AppealCard resource="character_changes" id={id} />
      <Comments resource="character_changes" id={id} />
    </Box>
  );
}

export function TalkButton({ id, onClick }: { id: number; onClick: () => void }): ReactElement {
  const { total } = useComments({ resource: "character_changes", id });
  return (
    <Button size="small" sx={{ justifySelf: "start", ml: -0.5 }} onClick={onClick}>
      Comments{total > 0 && ` (${total})`} and appeal
    </Button>
  );
}
