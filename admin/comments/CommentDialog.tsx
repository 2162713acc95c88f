import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Comment, Thread, Threads } from "../../server/features/comments/api.ts";
import { ActionDialog, inputForm, useAction } from "../actions/index.ts";
import { Loaded, Modal, useApi } from "../kit/index.ts";
import { SchemaFields, useFormValues } from "../schema-form/index.ts";
import { type About, recordOf } from "./about.ts";
import { Words } from "./Words.tsx";

/** Stands for the whole record among the choices. No field has this id, since theirs are snake_case. */
const WHOLE = "Whole";

interface Props {
  about: About;
  /** The comment that is answered. It fixes the thread. */
  replyTo?: Comment;
  /** The record waits for a decision, so staff can ask its players a question. */
  isUndecided?: boolean;
  onClose: () => void;
}

function choiceOf(threads: Thread[]): FormSchema {
  return {
    type: "string",
    title: "About",
    enum: threads.map(({ field }) => field ?? WHOLE),
    "x-labels": threads.map(({ label }) => label),
    default: WHOLE,
  };
}

function threadOf(threads: Thread[], chosen: unknown): Thread | undefined {
  return threads.find(({ field }) => field === chosen) ?? threads[0];
}

function Readers({ threads }: { threads: Thread[] }): ReactElement {
  const thread = threadOf(threads, useFormValues().field);
  return (
    <Typography variant="body2" sx={{ mt: 1.5, color: "text.secondary" }}>
      {thread?.readers}
    </Typography>
  );
}

function Quote({ comment }: { comment: Comment }): ReactElement {
  return (
    <Box sx={{ mb: 2.5, pl: 1.5, borderLeft: 2, borderColor: "divider" }}>
      <Typography variant="subtitle2" component="p">
        {comment.author_name} wrote
      </Typography>
      <Words>{comment.text}</Words>
    </Box>
  );
}

function CommentForm(props: Props & Threads): ReactElement {
  const { about, replyTo, may_ask, isUndecided, onClose } = props;
  const { text, is_question } = useAction("comments", "create").fields;
  const threads = props.threads.filter(({ field }) => !replyTo || field === replyTo.field);
  const asks = may_ask && isUndecided;
  const title = asks ? "Ask or comment" : "Comment";
  const schema = inputForm<"comments", "create">(
    { ...(threads.length > 1 && { field: choiceOf(threads) }), text },
    asks ? { is_question } : {},
  );
  return (
    <ActionDialog
      resource="comments"
      name="create"
      label="Send"
      title={replyTo ? `Reply: ${threads[0]?.label ?? replyTo.field_label}` : title}
      description=""
      notice={replyTo?.text && <Quote comment={replyTo} />}
      schema={schema}
      focus="text"
      fixed={{ ...recordOf(about), ...(replyTo?.field && { field: replyTo.field }) }}
      defaultValues={asks && !replyTo ? { is_question: true } : undefined}
      transform={({ field, ...said }) => ({
        ...said,
        field: field === WHOLE ? undefined : field,
        visibility: threadOf(threads, field)?.visibility,
      })}
      body={
        <>
          <SchemaFields />
          <Readers threads={threads} />
        </>
      }
      success="Sent."
      onClose={onClose}
    />
  );
}

export function CommentDialog(props: Props): ReactElement {
  const query = useApi("/threads", recordOf(props.about));
  if (query.data) return <CommentForm {...props} {...query.data} />;
  return (
    <Modal title="Comment" onClose={props.onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Modal>
  );
}
