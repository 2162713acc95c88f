import { Tab, Tabs } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link, useLocation, useSearchParams } from "react-router-dom";
import { PageHeader } from "../kit/index.ts";

const TABS = {
  "/workbench": "Drafts",
  "/workbench/odds": "Odds",
  "/workbench/simulate": "Simulate",
  "/workbench/history": "History",
  "/workbench/defaults": "Defaults",
  "/workbench/flagged": "Flagged sheets",
};

export function WorkbenchHeader({ actions }: { actions?: ReactNode }): ReactElement {
  const draft = useSearchParams()[0].get("draft");
  const search = draft ? `?${new URLSearchParams({ draft })}` : "";
  return (
    <>
      <PageHeader
        title="Rules workbench"
        subtitle="See what a change does before it goes live."
        actions={actions}
      />
      <Tabs
        variant="scrollable"
        value={useLocation().pathname.replace(/\/$/, "")}
        sx={{ mb: 3, mt: -1 }}
      >
        {Object.entries(TABS).map(([path, label]) => (
          <Tab key={path} value={path} label={label} component={Link} to={path + search} />
        ))}
      </Tabs>
    </>
  );
}
