import { Alert, type AlertColor, AlertTitle } from "@mui/material";
import type { ReactElement } from "react";
import type { Application, ApplicationStatus } from "../../../server/features/applications/api.ts";
import { Words } from "../../comments/Words.tsx";
import { humanize } from "../../kit/index.ts";

const SEVERITIES: Partial<Record<ApplicationStatus, AlertColor>> = {
  approved: "success",
  changes_requested: "warning",
  denied: "error",
};

/** The decision that the application now stands on, if there is one. */
export function Verdict({ application }: { application: Application }): ReactElement | null {
  const decision = application.decisions.at(-1);
  if (decision?.status !== application.status) return null;
  const { status, actor_name, notes } = decision;
  return (
    <Alert severity={SEVERITIES[status] ?? "info"} role="status">
      <AlertTitle sx={{ mb: notes ? 0.5 : 0 }}>
        {humanize(status)}
        {status !== "closed" && ` by ${actor_name}`}
      </AlertTitle>
      <Words>{notes}</Words>
    </Alert>
  );
}
