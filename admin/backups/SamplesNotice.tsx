import { Alert, Box } from "@mui/material";
import type { ReactElement } from "react";
import type { Settings } from "../../server/features/settings/api.ts";
import { ActionButton } from "../actions/index.ts";
import { ConfirmedButton } from "./ConfirmedButton.tsx";

const STYLE = {
  alignItems: "center",
  px: { xs: 1.5, sm: 2 },
  "& .MuiAlert-message": { flex: 1 },
  // A phone needs its room to keep both buttons on one line.
  "& .MuiAlert-icon": { display: { xs: "none", sm: "flex" } },
};

/** Drafts, saved searches and every record in memory belong to the samples. */
function startAfresh(): void {
  localStorage.clear();
  window.location.assign("/");
}

export default function SamplesNotice({ settings }: { settings: Settings }): ReactElement {
  return (
    <Alert severity="info" sx={STYLE}>
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 0.5 }}>
        <Box sx={{ flex: "1 1 240px" }}>This is the sample community, for trying things out.</Box>
        <ConfirmedButton
          size="small"
          variant="outlined"
          color="inherit"
          dialog={{
            name: "leave_samples",
            defaultValues: { community_name: settings.name, rules: "live" },
            onDone: startAfresh,
          }}
        >
          Start a clean community
        </ConfirmedButton>
        <ActionButton
          resource="settings"
          name="keep_samples"
          record={settings}
          button={{ size: "small", variant: "text", color: "inherit" }}
        />
      </Box>
    </Alert>
  );
}
