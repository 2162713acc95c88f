import { Box, Button, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Comment, Turn } from "../../server/features/comments/api.ts";
import { SectionCard, useApi } from "../kit/index.ts";
import { LoadFailure } from "../kit/Loading.tsx";
import { PrivateMark } from "../sheet/PrivateMark.tsx";
import { type About, recordOf } from "./about.ts";
import { CommentDialog } from "./CommentDialog.tsx";
import { CommentView } from "./CommentView.tsx";
import { TurnChip } from "./TurnChip.tsx";
import { useComments, useTurnFollows } from "./use-comments.ts";

const LIST = { m: 0, p: 0, listStyle: "none", display: "grid", gap: 2 };
const THREAD = { pt: 2, borderTop: 1, borderColor: "divider" };

/** By field, in the order in which each thread began. */
function inThreads(comments: Comment[]): Comment[][] {
  const fields = [...new Set(comments.map(({ field }) => field))];
  return fields.map((wanted) => comments.filter(({ field }) => field === wanted));
}

interface ThreadProps {
  comments: Comment[];
  /** Undefined where the viewer can no longer write in this thread. */
  onReply: (() => void) | undefined;
}

function ThreadView({ comments, onReply }: ThreadProps): ReactElement {
  const { field_label, visibility } = comments.at(-1) ?? {};
  const label = field_label ? `About ${field_label}` : undefined;
  return (
    <Box role="group" aria-label={label} sx={THREAD}>
      {label && (
        <Typography variant="overline" component="h3" sx={{ mb: 1, color: "text.secondary" }}>
          {label}
          {visibility === "staff_only" && <PrivateMark visibility={visibility} />}
        </Typography>
      )}
      <Box component="ol" sx={LIST}>
        {comments.map((comment) => (
          <CommentView key={comment.id} comment={comment} />
        ))}
      </Box>
      {onReply && (
        <Button size="small" sx={{ mt: 1 }} onClick={onReply}>
          Reply
        </Button>
      )}
    </Box>
  );
}

interface Props extends About {
  /** The record waits for a decision, so staff can ask its players a question. */
  isUndecided?: boolean;
  turn?: Turn | null;
}

/** A record's threads: `<Comments resource="events" id={event.id} />`. */
export function Comments({ isUndecided, turn, ...about }: Props): ReactElement {
  const { comments, error, retry, showEarlier } = useComments(about, { polls: true });
  useTurnFollows(about, comments);
  const { threads = [] } = useApi("/threads", recordOf(about)).data ?? {};
  const [writing, setWriting] = useState<{ replyTo?: Comment }>();

  function replyIn(thread: Comment[]): ThreadProps["onReply"] {
    const replyTo = thread.findLast(({ status }) => status === "posted") ?? thread.at(-1);
    const isOpen = threads.some(({ field }) => field === replyTo?.field);
    return isOpen ? () => setWriting({ replyTo }) : undefined;
  }

  const hasBody = Boolean(error || comments?.length);
  return (
    <>
      <SectionCard
        title="Comments"
        subtitle={comments?.length === 0 ? "None yet." : turn && <TurnChip turn={turn} />}
        actions={
          <Button variant="outlined" size="small" onClick={() => setWriting({})}>
            Comment
          </Button>
        }
      >
        {hasBody && (
          <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 1.5 }}>
            {error && <LoadFailure error={error} retry={retry} />}
            {showEarlier && <Button onClick={showEarlier}>Show earlier comments</Button>}
            {inThreads(comments ?? []).map((thread) => (
              <ThreadView
                key={thread[0]?.field ?? ""}
                comments={thread}
                onReply={replyIn(thread)}
              />
            ))}
          </Box>
        )}
      </SectionCard>
      {writing && (
        <CommentDialog
          about={about}
          replyTo={writing.replyTo}
          isUndecided={isUndecided}
          onClose={() => setWriting(undefined)}
        />
      )}
    </>
  );
}
