import { Alert, Link as MuiLink } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useApi } from "../kit/index.ts";

interface Props {
  character: { id: string };
  /** The application that the form is for, if it has been submitted before. */
  except?: string;
}

/** Nothing is paid until an approval, so a sheet still shows what an open application needs. */
export function CountedOn({ character, except }: Props): ReactElement[] {
  const filter = { character_id: character.id, status: ["pending", "changes_requested"] };
  const open = useApi("/applications", { filter }).data ?? [];
  return open.flatMap(({ id, title, review }) => {
    const amounts = review?.counts_on.map(({ amount, label }) => `${amount} ${label}`) ?? [];
    if (id === except || amounts.length === 0) return [];
    return (
      <Alert key={id} severity="info" sx={{ mb: 2 }}>
        The open application{" "}
        <MuiLink component={Link} to={`/applications/${id}/show`}>
          {title}
        </MuiLink>{" "}
        already counts on {new Intl.ListFormat("en").format(amounts)}. Whatever is approved or
        bought first is paid first.
      </Alert>
    );
  });
}
