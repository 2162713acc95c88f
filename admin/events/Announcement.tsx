import { Typography } from "@mui/material";
import type { ReactElement } from "react";

export function Announcement({ text }: { text: string }): ReactElement {
  return <Typography sx={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{text}</Typography>;
}
