import { Avatar } from "@mui/material";
import type { ReactElement } from "react";
import type { PortraitSize } from "../../server/features/portraits/api.ts";

interface Props {
  name: string;
  portraitId?: string | null;
  size?: number;
}

export function portraitAddress(id: string, size: PortraitSize): string {
  return `/api/portraits/${id}/image?size=${size}`;
}

/** A portrait, or else a name's first letter on a colour that the name always gets. */
export function NameAvatar({ name, portraitId, size = 32 }: Props): ReactElement {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <Avatar
      aria-hidden
      component="span"
      data-letter={letters[0]?.toUpperCase()}
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.44,
        fontWeight: 650,
        color: "#fff",
        bgcolor: `hsl(${hue} 42% 32%)`,
        // Drawn by CSS, so that it stays out of copied text.
        "&::before": { content: "attr(data-letter)" },
        "& img": { position: "absolute", width: "100%", height: "100%", bgcolor: "inherit" },
      }}
    >
      {portraitId ? <img alt="" src={portraitAddress(portraitId, "small")} /> : <span />}
    </Avatar>
  );
}
