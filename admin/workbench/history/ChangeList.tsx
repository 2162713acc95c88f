// biome-ignore-all lint/suspicious/noArrayIndexKey: labels may repeat, and lines never move

import Add from "@mui/icons-material/Add";
import EditOutlined from "@mui/icons-material/EditOutlined";
import Remove from "@mui/icons-material/Remove";
import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Excerpt, RuleChange } from "../../../server/features/workbench/api.ts";
import { Formula } from "../../kit/index.ts";

const ICONS = {
  added: <Add color="success" fontSize="inherit" />,
  removed: <Remove color="error" fontSize="inherit" />,
  changed: <EditOutlined color="info" fontSize="inherit" />,
};

/** Says how much of a list was left out, if any was. */
export function AndMore({ list }: { list: Excerpt<unknown> }): ReactElement | null {
  const more = list.total - list.items.length;
  if (more === 0) return null;
  return (
    <Typography variant="body2" sx={{ mt: 1, color: "text.secondary" }}>
      And {more.toLocaleString("en")} more.
    </Typography>
  );
}

export function ChangeList({ changes }: { changes: Excerpt<RuleChange> }): ReactElement {
  const sections = [...new Set(changes.items.map(({ section }) => section))];
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 1.5 }}>
      {sections.length === 0 && <Typography variant="body2">Nothing changes in play.</Typography>}
      {sections.map((title) => (
        <div key={title}>
          <Typography variant="overline" component="h3" sx={{ color: "text.secondary" }}>
            {title}
          </Typography>
          <Box component="ul" sx={{ m: 0, p: 0, display: "grid", gap: 0.5 }}>
            {changes.items
              .filter(({ section }) => section === title)
              .map(({ subject, kind, text, formula }, index) => (
                <Typography
                  key={index}
                  component="li"
                  sx={{ display: "flex", gap: 1, overflowWrap: "anywhere", "& svg": { mt: 0.5 } }}
                >
                  {ICONS[kind]}
                  <div>
                    <strong>{subject}:</strong> {text}
                    {formula && (
                      <Formula
                        source={`Before: ${formula.before ?? "none"}\nNow: ${formula.after ?? "none"}`}
                      />
                    )}
                  </div>
                </Typography>
              ))}
          </Box>
        </div>
      ))}
      <AndMore list={changes} />
    </Box>
  );
}
