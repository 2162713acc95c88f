import { Alert, Box, Card, Stack, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import type { Plan } from "../../../server/features/workbench/api.ts";
import { SectionCard } from "../../kit/index.ts";
import { ChangeList } from "../history/ChangeList.tsx";
import { counted } from "../wording.ts";
import { FailingExamples, Findings, MovedSheets } from "./impact.tsx";

/** Why this viewer cannot publish what the plan describes, if that is so. */
export function whyBlocked(plan: Plan, role: string): string | null {
  if (plan.hash === plan.live_hash)
    return "These rules are the same as the live ones. Comments and layout alone make no new version.";
  if (plan.refused)
    return "These rules would harm what is in use. Each line marked Refused says how to avoid that.";
  if (plan.needs_owner && role !== "owner")
    return "These rules change what the roles may do, so only an Owner can publish them.";
  return null;
}

function Figure({
  label,
  count,
  tone,
}: {
  label: string;
  count: number;
  tone: string;
}): ReactElement {
  return (
    <Card sx={{ px: 2, py: 1.5 }}>
      <Typography variant="h4" component="p" sx={{ color: count > 0 ? tone : "text.secondary" }}>
        {count.toLocaleString("en")}
      </Typography>
      <Typography variant="body2" sx={{ color: "text.secondary" }}>
        {label}
      </Typography>
    </Card>
  );
}

const FIGURES = {
  display: "grid",
  gap: 1.5,
  gridTemplateColumns: "repeat(auto-fit, minmax(150px, 1fr))",
};

export function PlanView({
  plan,
  blocked,
  children,
}: {
  plan: Plan;
  blocked: string | null;
  children?: ReactNode;
}): ReactElement {
  const { changes, impact, failing_examples } = plan;
  return (
    <Stack spacing={2}>
      {blocked && <Alert severity={plan.refused ? "error" : "info"}>{blocked}</Alert>}
      {!impact && (
        <Alert severity="info">
          Your role does not see private sheets, so they are left out of this plan.
        </Alert>
      )}
      <Box sx={FIGURES}>
        <Figure label="Changes" count={changes.total} tone="text.primary" />
        {impact && (
          <>
            <Figure
              label="Sheets that break a rule"
              count={impact.broken_sheets.total}
              tone="error.main"
            />
            <Figure
              label="Sheets whose values move"
              count={impact.moved_sheets.total}
              tone="info.main"
            />
            <Figure
              label="Other records that fail"
              count={impact.other_findings.total}
              tone="warning.main"
            />
          </>
        )}
        <Figure label="Failing examples" count={failing_examples.length} tone="warning.main" />
      </Box>
      <SectionCard
        title="What changes"
        subtitle={impact && `Checked against ${counted(impact.sheets_read, "sheet")}.`}
      >
        <ChangeList changes={changes} />
      </SectionCard>
      {impact && (
        <>
          <Findings
            title="Sheets that would break a rule"
            subtitle="A flagged sheet keeps working, and joins the staff's work list."
            findings={impact.broken_sheets}
          />
          <MovedSheets title="Sheets that are carried over" sheets={impact.carried_sheets} />
          <MovedSheets title="Sheets whose flag is cleared" sheets={impact.cleared_sheets} />
          <MovedSheets title="Whose values move" sheets={impact.moved_sheets} />
          <Findings
            title="Applications and other records that would fail"
            findings={impact.other_findings}
          />
        </>
      )}
      <FailingExamples examples={failing_examples} />
      {children}
    </Stack>
  );
}
