import { Box, TextField } from "@mui/material";
import { type ReactElement, useEffect, useState } from "react";
import { useNavigationType, useSearchParams } from "react-router-dom";
import { Loaded, PageHeader } from "../kit/index.ts";
import { ManualText, TEXT_WIDTH } from "./ManualText.tsx";
import { PAGE_NAMES, usePage, usePages } from "./manual.ts";
import { linkedFrom, type ManualPage } from "./outline.ts";
import { SearchResults } from "./SearchResults.tsx";
import { CONTENTS } from "./topics.ts";

function withMorePages(contents: ManualPage, more: ManualPage[]): string {
  if (more.length === 0) return contents.body;
  const links = more.map(({ name, title }) => `- [${title}](${name}.md)`);
  return [contents.body, "## More pages", ...links].join("\n");
}

function Home({ contents, query }: { contents: ManualPage; query: string }): ReactElement {
  const listed = linkedFrom(contents).filter((name) => PAGE_NAMES.includes(name));
  const unlisted = PAGE_NAMES.filter((name) => name !== CONTENTS && !listed.includes(name));
  const more = usePages(unlisted).data ?? [];
  if (query.trim()) return <SearchResults names={[...listed, ...unlisted]} query={query} />;
  return <ManualText markdown={withMorePages(contents, more)} />;
}

export default function HelpHome(): ReactElement {
  // The address keeps the search for the Back button. It changes too slowly to hold what is typed.
  const [params, setParams] = useSearchParams();
  const query = params.get("q") ?? "";
  const [typed, setTyped] = useState(query);
  const cameByLink = useNavigationType() !== "REPLACE";
  useEffect(() => {
    if (cameByLink) setTyped(query);
  }, [cameByLink, query]);
  function type(text: string): void {
    setTyped(text);
    setParams(text ? { q: text } : {}, { replace: true });
  }
  return (
    <Box sx={{ maxWidth: TEXT_WIDTH }}>
      <PageHeader title="Help" />
      <TextField
        type="search"
        label="Search the manual"
        fullWidth
        value={typed}
        onChange={(event) => type(event.target.value)}
        sx={{ mb: 3 }}
      />
      <Loaded query={usePage(CONTENTS)}>
        {(contents) => <Home contents={contents} query={typed} />}
      </Loaded>
    </Box>
  );
}
