import { Alert, Box, Typography } from "@mui/material";
import { memo, type ReactElement } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { Platform } from "../../../server/engine/rules/platform.ts";
import type { DraftCheck } from "../../../server/features/workbench/api.ts";
import { EmptyState, useGame } from "../../kit/index.ts";
import { ChapterView } from "../../rulebook/ChapterView.tsx";
import { articlesAt } from "../../rulebook/reference.ts";
import { useBook } from "../../rulebook/use-book.ts";

interface Props {
  path: string;
  compiled: DraftCheck["compiled"];
  /** The draft has had problems since this was compiled. */
  outdated: boolean;
}

function addressesOf(path: string): string[] {
  const name = /(\w+)[\w.]*\.yaml$/.exec(path)?.[1] ?? "";
  if (path.startsWith("platform/")) return [`platform.${name}`];
  return name === "encounters" ? [name, "actions", "tools"] : [name, `tables.${name}`];
}

function Pages({
  path,
  game,
  platform,
}: {
  path: string;
  game: Game | null;
  platform: Platform;
}): ReactElement {
  const chosen = useGame();
  const book = useBook(game ?? chosen, platform);
  const chapter = book.chapters.find(({ id }) => path.endsWith(`/chapters/${id}.md`));
  const shown = addressesOf(path).filter(
    (address) => articlesAt(book.reference, address).length > 0,
  );
  if (!chapter && shown.length === 0) {
    return (
      <EmptyState
        title="Not in the rulebook"
        hint="Players do not read this file. It is checked all the same."
      />
    );
  }
  return (
    <>
      {chapter && <Typography variant="h2">{chapter.title}</Typography>}
      <ChapterView book={book} parts={chapter?.parts ?? shown.map((show) => ({ show }))} />
    </>
  );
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
        hint="It appears here once the draft has no problems."
      />
    );
  }
  return (
    <Box
      role="region"
      aria-label="As the rulebook will show it"
      tabIndex={0}
      sx={{ maxHeight: { lg: "calc(56vh + 40px)" }, overflowY: "auto", "& > * + *": { mt: 2 } }}
    >
      {outdated && (
        <Alert severity="info" role="status">
          This is the last text that had no problems.
        </Alert>
      )}
      <Pages path={path} {...compiled} />
    </Box>
  );
});
