import SearchOff from "@mui/icons-material/SearchOff";
import {
  Box,
  Card,
  FormControlLabel,
  Link,
  ListItemButton,
  Stack,
  Switch,
  TextField,
  Typography,
} from "@mui/material";
import { type ReactElement, useDeferredValue, useState } from "react";
import { Link as RouterLink } from "react-router-dom";
import { EmptyState } from "../kit/index.ts";
import { ArticleCard } from "./ArticleCard.tsx";
import { ChapterView } from "./ChapterView.tsx";
import { searchArticles, searchChapters } from "./search.ts";
import type { Book } from "./use-book.ts";

export const WHOLE_BOOK = "whole-book";

const LIST = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(230px, 100%), 1fr))",
};

export function chapterLink({ game }: Book, chapter: string, rule?: string): string {
  return `/rulebook/${chapter}?${new URLSearchParams({ game: game.id, ...(rule && { rule }) })}`;
}

interface ListProps {
  book: Book;
  title: string;
  chapters: { id: string; title: string }[];
}

function ChapterList({ book, title, chapters }: ListProps): ReactElement | null {
  if (chapters.length === 0) return null;
  return (
    <Card component="nav" aria-label={title} sx={{ pb: 1 }}>
      <Typography variant="h2" sx={{ p: 2, pb: 1 }}>
        {title}
      </Typography>
      <Box sx={LIST}>
        {chapters.map(({ id, title }) => (
          <ListItemButton
            key={id}
            component={RouterLink}
            to={chapterLink(book, id)}
            sx={{ color: "primary.main", fontWeight: 600 }}
          >
            {title}
          </ListItemButton>
        ))}
      </Box>
    </Card>
  );
}

function Results({
  book,
  search,
  houseOnly,
}: {
  book: Book;
  search: string;
  houseOnly: boolean;
}): ReactElement {
  const all = book.reference.flatMap(({ articles }) => articles);
  const articles = searchArticles(all, search, houseOnly);
  const chapters = houseOnly ? [] : searchChapters(book.chapters, search);
  if (articles.length + chapters.length === 0) {
    return (
      <EmptyState icon={SearchOff} title="No rule matches" hint="Try fewer or shorter words." />
    );
  }
  return (
    <>
      {articles.map((article) => (
        <ArticleCard key={article.id} article={article} game={book.game.id} />
      ))}
      {chapters.map(({ id, title, parts }) => (
        <Card key={id} sx={{ p: 2 }}>
          <Link component={RouterLink} to={chapterLink(book, id)} variant="subtitle1">
            {title}
          </Link>
          <ChapterView book={book} parts={parts} />
        </Card>
      ))}
    </>
  );
}

export function Contents({ book }: { book: Book }): ReactElement {
  const [typed, setTyped] = useState("");
  const [houseOnly, setHouseOnly] = useState(false);
  const search = useDeferredValue(typed.trim());
  const listTitle = book.chapters.length > 0 ? "Every rule, for reference" : "The rules";
  return (
    <Stack spacing={2}>
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1, columnGap: 3 }}>
        <TextField
          type="search"
          size="small"
          label="Search the rules"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          sx={{ flex: "0 1 380px", m: 0 }}
        />
        <FormControlLabel
          label="House rules and defaults only"
          control={<Switch checked={houseOnly} onChange={(_, checked) => setHouseOnly(checked)} />}
        />
      </Box>
      {search || houseOnly ? (
        <Results book={book} search={search} houseOnly={houseOnly} />
      ) : (
        <>
          <ChapterList book={book} title="Chapters" chapters={book.chapters} />
          <ChapterList book={book} title={listTitle} chapters={book.reference} />
        </>
      )}
    </Stack>
  );
}
