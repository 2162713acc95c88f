import PrintOutlined from "@mui/icons-material/PrintOutlined";
import SearchOff from "@mui/icons-material/SearchOff";
import { Box, Button, Chip, FormControlLabel, Switch, TextField, Typography } from "@mui/material";
import { memo, type ReactElement, useDeferredValue, useMemo, useState } from "react";
import { EmptyState, PageHeader, useGame, useRules } from "../kit/index.ts";
import { ArticleCard } from "./ArticleCard.tsx";
import { type Chapter, searchBook } from "./book.ts";
import { chaptersOf } from "./chapters.ts";
import { MarkTag } from "./Passages.tsx";

const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1, mb: 2 };

function anchorOf(chapter: Chapter): string {
  return `chapter-${chapter.title.replaceAll(" ", "-")}`;
}

const Chapters = memo(function Chapters({ chapters }: { chapters: Chapter[] }): ReactElement[] {
  return chapters.map((chapter) => (
    <Box component="section" key={chapter.title} sx={{ mt: 4, "& > * + *": { mt: 2 } }}>
      <Typography
        variant="h2"
        id={anchorOf(chapter)}
        sx={{ fontSize: "1.25rem", scrollMarginTop: 88, breakAfter: "avoid" }}
      >
        {chapter.title}
      </Typography>
      {chapter.articles.map((article, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: articles have no state, and titles may repeat
        <ArticleCard key={index} article={article} />
      ))}
    </Box>
  ));
});

export default function RulebookPage(): ReactElement {
  const { platform, hash } = useRules();
  const game = useGame();
  const [typed, setTyped] = useState("");
  const [houseOnly, setHouseOnly] = useState(false);
  const search = useDeferredValue(typed);
  const book = useMemo(() => chaptersOf(game, platform), [game, platform]);
  const chapters = useMemo(() => searchBook(book, search, houseOnly), [book, search, houseOnly]);

  return (
    <>
      <PageHeader
        title={`${game.label} rulebook`}
        subtitle={game.description}
        actions={
          <Button variant="outlined" startIcon={<PrintOutlined />} onClick={() => window.print()}>
            Print
          </Button>
        }
      />
      <Box className="no-print" sx={{ ...ROW, columnGap: 3 }}>
        <TextField
          type="search"
          size="small"
          label="Search the rules"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          sx={{ flex: "0 1 380px", m: 0 }}
        />
        <FormControlLabel
          label="House rules only"
          control={<Switch checked={houseOnly} onChange={(_, checked) => setHouseOnly(checked)} />}
        />
      </Box>
      <Box component="nav" aria-label="Chapters" className="no-print" sx={ROW}>
        {chapters.map((chapter) => (
          <Chip
            key={chapter.title}
            label={chapter.title}
            variant="outlined"
            onClick={() => document.getElementById(anchorOf(chapter))?.scrollIntoView()}
          />
        ))}
      </Box>
      <Typography variant="body2" sx={{ color: "text.secondary" }}>
        <MarkTag mark="house" /> is this community’s own ruling, and <MarkTag mark="common" /> is
        common practice. In a sum, what a character lacks counts as 0. These are the live rules,
        version {hash.slice(0, 12)}.
      </Typography>
      {chapters.length === 0 && (
        <EmptyState icon={SearchOff} title="No rule matches" hint="Try fewer or shorter words." />
      )}
      <Chapters chapters={chapters} />
    </>
  );
}
