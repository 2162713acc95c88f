import { Box, Typography } from "@mui/material";
import { type ReactElement, useEffect, useRef } from "react";
import type { Application } from "../../../server/features/applications/api.ts";
import { Loaded, StatusChip, useRecord } from "../../kit/index.ts";
import { DecisionBar } from "../decide/DecisionBar.tsx";
import { ApplicationView } from "../view/ApplicationView.tsx";
import { Byline } from "../view/Byline.tsx";

interface Props {
  id: string;
  /** The list's copy, shown at once. */
  listed: Application | undefined;
  onDecided: () => void;
}

/** Reads the application for itself, so that it stays open if someone else decides it meanwhile. */
export function QueuePane({ id, listed, onDecided }: Props): ReactElement {
  const query = useRecord("applications", id, { placeholderData: listed });
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    // Screen readers follow to the next application, unless a search or filter is in use.
    if (document.activeElement?.closest("search")) return;
    element.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Box
      component="article"
      ref={element}
      tabIndex={-1}
      sx={{ flex: 1, minWidth: 0, outline: "none" }}
    >
      <Loaded query={query}>
        {(application) => (
          <>
            <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", columnGap: 1.5 }}>
              <Typography variant="h2" sx={{ minWidth: 0, fontSize: 20 }}>
                {application.title}
              </Typography>
              <StatusChip status={application.status} />
            </Box>
            <Typography variant="body2" sx={{ mt: 0.5, mb: 2, color: "text.secondary" }}>
              <Byline application={application} />
            </Typography>
            <ApplicationView application={application} />
            <DecisionBar application={application} onDecided={onDecided} />
          </>
        )}
      </Loaded>
    </Box>
  );
}
