import { Link } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { Application } from "../../../server/features/applications/api.ts";
import { RelativeTime } from "../../kit/index.ts";
import { useGameOf } from "../kinds.ts";

export function Byline({ application }: { application: Application }): ReactElement {
  const { kind_label, character_id, character_name, author_name, revision } = application;
  const game = useGameOf(application);
  return (
    <>
      {kind_label}
      {character_id && (
        <>
          {" for "}
          <Link component={RouterLink} to={`/characters/${character_id}/show`}>
            {character_name}
          </Link>
        </>
      )}
      {game && ` · ${(game.group?.game ?? game).label}`} · by {author_name} · revision {revision} ·{" "}
      <RelativeTime at={application.submitted_at} />
    </>
  );
}
