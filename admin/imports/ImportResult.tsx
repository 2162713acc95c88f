import { Alert, AlertTitle, Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Imported } from "../../server/features/imports/api.ts";

export function ImportResult({ result }: { result: Imported }): ReactElement {
  const { character_ids, skipped, new_user_ids, event_id } = result;
  const links = [
    { label: "Characters", to: "/characters" },
    ...(event_id ? [{ label: "Opening balances", to: `/events/${event_id}/show` }] : []),
    ...(new_user_ids.length > 0 ? [{ label: "Users", to: "/users" }] : []),
  ];
  return (
    <Alert severity="success">
      <AlertTitle>
        Imported: {character_ids.length}. Already here: {skipped}.
      </AlertTitle>
      {new_user_ids.length > 0 &&
        `New accounts: ${new_user_ids.length}. "Make password links", above, gives each of them a way in.`}
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1, mt: 1 }}>
        {links.map(({ label, to }) => (
          <Button key={to} component={Link} to={to} size="small" variant="outlined" color="inherit">
            {label}
          </Button>
        ))}
      </Box>
    </Alert>
  );
}
