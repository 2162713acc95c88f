import { Box, Link as MuiLink } from "@mui/material";
import type { ReactElement } from "react";
import { HttpError } from "react-admin";
import { Link } from "react-router-dom";
import type { ProblemLink } from "../../server/runtime/api.ts";

/** What a refusal says stands in the way, such as the purchases that points were spent on. */
export function RefusalLinks({ error }: { error: unknown }): ReactElement | null {
  const links: ProblemLink[] | undefined =
    error instanceof HttpError ? error.body?.links : undefined;
  if (!links) return null;
  return (
    <Box sx={{ mt: 1 }}>
      To clear the way, open and reverse:
      <Box component="ul" sx={{ my: 0, pl: 2.5 }}>
        {links.map(({ label, link }) => (
          <li key={link}>
            <MuiLink component={Link} to={link} color="inherit" underline="always">
              {label}
            </MuiLink>
          </li>
        ))}
      </Box>
    </Box>
  );
}
