import PrintOutlined from "@mui/icons-material/PrintOutlined";
import { Alert, Box, Button, Typography } from "@mui/material";
import { type ReactElement, useLayoutEffect } from "react";
import { Link, Navigate, useParams, useSearchParams } from "react-router-dom";
import type { WrittenChapter } from "../../server/engine/book/index.ts";
import { PageHeader, useFollowGame, useGame, useRules } from "../kit/index.ts";
import { ChapterView } from "./ChapterView.tsx";
import { Contents, chapterLink, WHOLE_BOOK } from "./Contents.tsx";
import { MarkTag } from "./Passages.tsx";
import { type Book, chapterOf, useBook } from "./use-book.ts";

function pagesOf({ chapters, reference }: Book): WrittenChapter[] {
  const listed = reference.map(({ id, title, articles }) => ({
    id,
    title,
    parts: articles.map((article) => ({ show: article.id })),
  }));
  return [...chapters, ...listed];
}

function Legend(): ReactElement {
  return (
    <Typography variant="body2" sx={{ mt: 3, color: "text.secondary" }}>
      <MarkTag mark="house" /> is this community’s own ruling. <MarkTag mark="default" /> is
      Rulewarden’s choice where the game is silent, and <MarkTag mark="common" /> is common
      practice. These are the live rules, version {useRules().hash.slice(0, 12)}.
    </Typography>
  );
}

function Pages({
  book,
  id,
  linked,
}: {
  book: Book;
  id: string;
  linked: string | null;
}): ReactElement {
  useLayoutEffect(() => {
    if (!linked || linked.startsWith("chapters.")) window.scrollTo(0, 0);
  }, [linked]);
  const all = pagesOf(book);
  const position = all.findIndex((page) => page.id === id);
  const [previous, page, next] =
    position < 0 ? [] : [all[position - 1], all[position], all[position + 1]];
  const turn = (to: WrittenChapter | undefined, words: string): ReactElement => (
    <span>
      {to && (
        <Button component={Link} to={chapterLink(book, to.id)}>
          {words}: {to.title}
        </Button>
      )}
    </span>
  );
  return (
    <>
      <PageHeader
        back={{ to: "/rulebook", label: `${book.game.label} rulebook` }}
        title={page?.title ?? book.game.label}
        actions={
          <Button startIcon={<PrintOutlined />} onClick={() => window.print()}>
            Print
          </Button>
        }
      />
      {(page ? [page] : all).map(({ id, title, parts }) => (
        <Box component="section" key={id}>
          {!page && (
            <Typography variant="h2" sx={{ mt: 5, mb: 1, fontSize: "1.5rem", breakAfter: "avoid" }}>
              {title}
            </Typography>
          )}
          <ChapterView book={book} parts={parts} linked={linked} />
        </Box>
      ))}
      <Box className="no-print" sx={{ display: "flex", justifyContent: "space-between", mt: 3 }}>
        {turn(previous, "Back")}
        {turn(next, "Next")}
      </Box>
    </>
  );
}

export default function RulebookPage(): ReactElement {
  const { chapter } = useParams();
  const [search] = useSearchParams();
  const [asked, rule] = [search.get("game"), search.get("rule")];
  const named = useRules().games.find(({ id }) => id === asked)?.id;
  useFollowGame(named ?? null);
  const book = useBook(useGame(named));

  const home = rule && !chapter && chapterOf(book, rule);
  if (home) return <Navigate replace to={chapterLink(book, home, rule)} />;
  const isPage = chapter === WHOLE_BOOK || pagesOf(book).some(({ id }) => id === chapter);
  if (chapter && isPage) {
    return (
      <>
        <Pages key={chapter} book={book} id={chapter} linked={rule} />
        <Legend />
      </>
    );
  }
  return (
    <>
      <PageHeader
        title={`${book.game.label} rulebook`}
        subtitle={book.game.description}
        actions={
          <Button variant="outlined" component={Link} to={chapterLink(book, WHOLE_BOOK)}>
            All on one page
          </Button>
        }
      />
      {(chapter || rule) && (
        <Alert severity="info" sx={{ mb: 2 }}>
          The live rules no longer have what this link leads to.
        </Alert>
      )}
      <Contents book={book} />
      <Legend />
    </>
  );
}
