// biome-ignore-all lint/suspicious/noArrayIndexKey: a chapter's parts have no state, and may repeat
import { Box, Card, Link } from "@mui/material";
import { type ReactElement, type ReactNode, useMemo } from "react";
import Markdown, { type Components } from "react-markdown";
import { Link as RouterLink } from "react-router-dom";
import { type ChapterPart, oddsOf } from "../../server/engine/book/index.ts";
import type { Declaration, Game } from "../../server/engine/index.ts";
import { ruleLink } from "../kit/index.ts";
import { Chances } from "../sheet/Chances.tsx";
import { ArticleCard } from "./ArticleCard.tsx";
import { articlesAt } from "./reference.ts";
import type { Book } from "./use-book.ts";

const PROSE = {
  maxWidth: "68ch",
  lineHeight: 1.65,
  overflowWrap: "anywhere",
  "& h2": { fontSize: "1.2rem", mt: 3, mb: 0.5 },
  "& h3": { fontSize: "1rem", mb: 0.5 },
  "& :is(p, ul, ol)": { my: 1.25 },
  "& :is(ul, ol)": { pl: 3 },
  "& li": { mb: 0.5 },
  "& pre": { whiteSpace: "pre-wrap" },
  "& blockquote": { mx: 0, pl: 2, borderLeft: 3, borderColor: "primary.main" },
};

/** HTML stays text, and a picture's address is never fetched. */
function componentsFor(game: Game): Components {
  return {
    h1: "h2",
    img: ({ alt }) => alt,
    a({ href = "", children }) {
      if (href.startsWith("#")) {
        return (
          <Link component={RouterLink} to={ruleLink(game.id, href.slice(1))}>
            {children}
          </Link>
        );
      }
      if (!/^https?:\/\//.test(href)) return children;
      return (
        <Link href={href} target="_blank" rel="noreferrer">
          {children}
        </Link>
      );
    },
  };
}

function Odds({ game, example }: { game: Game; example: Declaration<"examples"> }): ReactNode {
  const odds = useMemo(() => oddsOf(game, example), [game, example]);
  if (!Array.isArray(odds)) return odds.message;
  return (
    <Card sx={{ px: 2, pb: 2, maxWidth: 560 }}>
      <Chances title={example.label} chances={odds.filter(({ chance }) => chance > 0)} />
    </Card>
  );
}

interface Props {
  book: Book;
  parts: ChapterPart[];
  linked?: string | null;
}

export function ChapterView({ book: { game, reference }, parts, linked }: Props): ReactElement {
  const components = useMemo(() => componentsFor(game), [game]);
  function draw(part: ChapterPart, index: number): ReactNode {
    if ("odds" in part) return <Odds key={index} game={game} example={part.odds} />;
    if ("show" in part) {
      return articlesAt(reference, part.show).map((article) => (
        <ArticleCard
          key={`${index} ${article.id}`}
          article={article}
          game={game.id}
          linked={linked}
        />
      ));
    }
    return (
      part.markdown.trim() && (
        <Box key={index} sx={PROSE}>
          <Markdown components={components}>{part.markdown}</Markdown>
        </Box>
      )
    );
  }
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 1.5 }}>
      {parts.map(draw)}
    </Box>
  );
}
