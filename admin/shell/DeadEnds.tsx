import ErrorOutlineOutlined from "@mui/icons-material/ErrorOutlineOutlined";
import ExploreOffOutlined from "@mui/icons-material/ExploreOffOutlined";
import LockOutlined from "@mui/icons-material/LockOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { EmptyState } from "../kit/EmptyState.tsx";
import { PageHeader } from "../kit/PageHeader.tsx";

const TO_DASHBOARD = (
  <Button component={Link} to="/" variant="contained">
    Go to the dashboard
  </Button>
);

export function NotFound(): ReactElement {
  return (
    <>
      <PageHeader title="Page not found" />
      <EmptyState
        icon={ExploreOffOutlined}
        title="There is nothing at this address"
        hint="The link may be old or mistyped."
        action={TO_DASHBOARD}
      />
    </>
  );
}

export function ForStaff({ ownerOnly }: { ownerOnly?: boolean }): ReactElement {
  return (
    <>
      <PageHeader title={`This page is for ${ownerOnly ? "an Owner" : "staff"}`} />
      <EmptyState
        icon={LockOutlined}
        title="Your role does not include it"
        hint="If you need it, ask an Owner of your community."
        action={TO_DASHBOARD}
      />
    </>
  );
}

export function Crashed({ error }: { error: Error }): ReactElement {
  return (
    <EmptyState
      icon={ErrorOutlineOutlined}
      title="This page could not be shown"
      hint={error.message}
      action={
        <Button variant="contained" onClick={() => window.location.reload()}>
          Reload
        </Button>
      }
    />
  );
}
