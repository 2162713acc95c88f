import { Box } from "@mui/material";
import type { ReactElement } from "react";
import { Loaded, PageHeader, StatusChip, useFollowGame, useRecord } from "../kit/index.ts";
import { DecisionBar } from "./decide/DecisionBar.tsx";
import { ApplicationView } from "./view/ApplicationView.tsx";
import { AuthorButtons } from "./view/AuthorButtons.tsx";
import { Byline } from "./view/Byline.tsx";

export default function ApplicationPage(): ReactElement {
  const query = useRecord("applications");
  useFollowGame(query.data?.game ?? null);
  return (
    <Loaded query={query}>
      {(application) => (
        <Box key={application.id} sx={{ maxWidth: 900 }}>
          <PageHeader
            title={application.title}
            badge={<StatusChip status={application.status} />}
            subtitle={<Byline application={application} />}
            back={{ to: "/applications", label: "Applications" }}
            actions={<AuthorButtons application={application} />}
          />
          <ApplicationView application={application} />
          <DecisionBar application={application} />
        </Box>
      )}
    </Loaded>
  );
}
