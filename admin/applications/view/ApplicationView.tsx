import { Alert, Box, Card, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Application } from "../../../server/features/applications/api.ts";
import { AppealCard } from "../../appeals/AppealCard.tsx";
import { Comments } from "../../comments/Comments.tsx";
import { Words } from "../../comments/Words.tsx";
import { formatDateTime, SectionCard, useViewer } from "../../kit/index.ts";
import { Budgets, figuresOf, Workings } from "../../rule-form/index.ts";
import { isOpen, useGameOf } from "../kinds.ts";
import { Answers, Differences } from "./Answers.tsx";
import { History, StaffNotes } from "./History.tsx";
import { RolledStats } from "./RolledStats.tsx";
import { Verdict } from "./Verdict.tsx";

interface Props {
  application: Application;
}

const STACK = { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 };

function Taken({ application: { taken } }: Props): ReactElement | null {
  const viewer = useViewer();
  if (!taken) return null;
  const who = taken.user_id === viewer.id ? "You have" : `${taken.user_name} has`;
  return (
    <Alert severity="info" role="status">
      {who} taken this{taken.until && `, until ${formatDateTime(taken.until)}`}.
    </Alert>
  );
}

function Suspended({ application }: Props): ReactElement | null {
  if (!application.author_suspended) return null;
  return (
    <Alert severity="warning" role="status">
      {application.author_name} is suspended, and cannot sign in to read or answer anything.
    </Alert>
  );
}

function RuleChecks({ application }: Props): ReactElement | null {
  const game = useGameOf(application);
  const { review } = application;
  if (!review) return null;
  const figures = game ? figuresOf(game, review) : [];
  return (
    <Card component="section" aria-label="Rule checks" sx={{ ...STACK, p: { xs: 2, sm: 2.5 } }}>
      <Alert severity={review.refusal ? "error" : "success"} role="status">
        {review.refusal
          ? `It cannot be approved as things stand. ${review.refusal}`
          : "It passes every rule check."}
      </Alert>
      {review.budgets.length > 0 && <Budgets budgets={review.budgets} />}
      {figures.length > 0 && <Workings figures={figures} />}
    </Card>
  );
}

/** The last request and its answer, so that a reviewer need not read it all again. */
function Resubmission({ application }: Props): ReactElement | null {
  const { status, revision, revisions, decisions } = application;
  const request = decisions.at(-1);
  if (status !== "pending" || !request || revisions.at(-1)?.action !== "resubmitted") return null;
  return (
    <SectionCard title="What changed">
      <Box sx={STACK}>
        <div>
          <Typography variant="subtitle2" component="p">
            {request.actor_name} asked
          </Typography>
          <Words>{request.notes}</Words>
        </div>
        <div>
          <Typography variant="subtitle2" component="p">
            {application.author_name} answered
          </Typography>
          <Words>{revisions.at(-1)?.response ?? null}</Words>
        </div>
        <Differences application={application} number={revision} />
      </Box>
    </SectionCard>
  );
}

export function ApplicationView({ application }: Props): ReactElement {
  const about = { resource: "applications", id: application.id } as const;
  return (
    <Box sx={STACK}>
      <Verdict application={application} />
      <AppealCard {...about} />
      <Suspended application={application} />
      <Taken application={application} />
      <StaffNotes application={application} />
      <Resubmission application={application} />
      <Comments {...about} isUndecided={isOpen(application)} turn={application.turn} />
      <RuleChecks application={application} />
      <RolledStats rolled={application.rolled} />
      <SectionCard title="The application">
        <Box sx={STACK}>
          <Answers application={application} data={application.data} />
        </Box>
      </SectionCard>
      <History application={application} />
    </Box>
  );
}
