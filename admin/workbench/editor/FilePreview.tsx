import { Alert, Box } from "@mui/material";
import { memo, type ReactElement } from "react";
import type { DraftCheck } from "../../../server/features/workbench/api.ts";
import { EmptyState } from "../../kit/index.ts";
import { ArticleCard } from "../../rulebook/ArticleCard.tsx";
import { articlesOfFile } from "../../rulebook/chapters.ts";

interface Props {
  path: string;
  compiled: DraftCheck["compiled"];
  /** The draft has had problems since this was compiled. */
  outdated: boolean;
}

/** The file as the rulebook will print it. */
export const FilePreview = memo(function FilePreview({
  path,
  compiled,
  outdated,
}: Props): ReactElement {
  if (!compiled) {
    return (
      <EmptyState
        title="Nothing to draw yet"
        hint="The table appears here once the draft has no problems."
      />
    );
  }
  const name = /(\w+)[\w.]*\.yaml$/.exec(path)?.[1] ?? "";
  const articles = articlesOfFile(compiled.game, compiled.platform, name);
  if (articles.length === 0) {
    return (
      <EmptyState
        title="Not in the rulebook"
        hint="Players do not read this file. It is checked all the same."
      />
    );
  }
  return (
    <Box
      role="region"
      aria-label="As the rulebook will show it"
      tabIndex={0}
      sx={{ maxHeight: { lg: "calc(56vh + 62px)" }, overflowY: "auto", "& > * + *": { mt: 2 } }}
    >
      {outdated && (
        <Alert severity="info" role="status">
          This is the last text that had no problems.
        </Alert>
      )}
      {articles.map((article, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: articles have no state, and titles may repeat
        <ArticleCard key={index} article={article} />
      ))}
    </Box>
  );
});
