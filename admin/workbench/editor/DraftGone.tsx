import { Alert, Button, Stack } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { CopyButton, formatDateTime, Loaded, PageHeader, useApi } from "../../kit/index.ts";
import { unsavedIn } from "./file-buffer.ts";

/** Says what became of a draft, and hands back what was being typed in it. */
export function DraftGone({ id }: { id: string }): ReactElement {
  return (
    <>
      <PageHeader back={{ to: "/workbench", label: "Drafts" }} title="This draft is closed" />
      <Loaded query={useApi("/rule_versions", { range: [0, 199] })}>
        {(versions) => {
          const publication = versions
            .flatMap(({ publications = [] }) => publications)
            .find(({ draft_id }) => draft_id === id);
          const history = (
            <Button color="inherit" size="small" component={Link} to="/workbench/history">
              History
            </Button>
          );
          return (
            <Stack spacing={2}>
              <Alert severity="info" action={publication && history}>
                {publication
                  ? `${publication.user_name} published it on ${formatDateTime(publication.published_at)}. Start a new draft to change more.`
                  : "It has been discarded or published."}
              </Alert>
              {unsavedIn(id).map(({ path, text }) => (
                <Alert
                  key={path}
                  severity="warning"
                  action={<CopyButton text={text} label="Copy your text" />}
                >
                  Your last edit of {path} was not in it.
                </Alert>
              ))}
            </Stack>
          );
        }}
      </Loaded>
    </>
  );
}
