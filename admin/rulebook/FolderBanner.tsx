import { Alert, AlertTitle, Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { useStore } from "react-admin";
import { useLocation } from "react-router-dom";
import { ActionButton } from "../actions/ActionButton.tsx";
import { useApi } from "../kit/use-api.ts";

const RULES_SCREENS = ["/workbench", "/workbench/history"];

/** Tells rules keepers that the folder on the server is not what is live, and why. */
export default function FolderBanner(): ReactElement | null {
  const status = useApi("/rules/status").data;
  const { pathname } = useLocation();
  const [isDismissed, setDismissed] = useStore("folder_notice_dismissed", false);
  if (!status?.notice) return null;
  const { summary, problems, way_out } = status.notice;
  // This follows every publication from the console, which a button here would undo.
  if (status.state === "diverged") {
    if (!status.folder_in_use || isDismissed || !RULES_SCREENS.includes(pathname)) return null;
    const dismiss = (
      <Button color="inherit" size="small" onClick={() => setDismissed(true)}>
        I do not use the folder
      </Button>
    );
    return (
      <Alert severity="info" action={dismiss}>
        {summary} {way_out}
      </Alert>
    );
  }
  return (
    <Alert severity="warning" sx={{ minWidth: 0, overflowWrap: "anywhere" }}>
      <AlertTitle>{summary}</AlertTitle>
      {problems.length > 0 && (
        <Box component="ul" tabIndex={0} sx={{ my: 1, pl: 2.5, maxHeight: 180, overflowY: "auto" }}>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </Box>
      )}
      <Box sx={{ mb: 1 }}>The live rules have not changed. {way_out}</Box>
      <ActionButton
        resource="rule_versions"
        name="publish_folder"
        fixed={{ based_on: status.hash }}
        button={{ size: "small", color: "inherit" }}
      />
    </Alert>
  );
}
