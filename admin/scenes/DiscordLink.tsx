import OpenInNew from "@mui/icons-material/OpenInNew";
import { Button } from "@mui/material";
import type { ReactElement } from "react";

export function DiscordLink({ url }: { url: string }): ReactElement {
  return (
    <Button
      href={url}
      target="_blank"
      rel="noreferrer"
      size="small"
      endIcon={<OpenInNew />}
      sx={{ whiteSpace: "nowrap" }}
    >
      Read on Discord
    </Button>
  );
}
