import { Avatar } from "@mui/material";
import type { ReactElement } from "react";

/** A name's first letter, on a colour that the name always gets. */
export function NameAvatar({ name, size = 32 }: { name: string; size?: number }): ReactElement {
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
      }}
    >
      <span />
    </Avatar>
  );
}
