import { Box, Link, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import { EmptyState, Loaded } from "../kit/index.ts";
import { usePages } from "./manual.ts";
import { type Passage, search } from "./outline.ts";
import { routeOf } from "./topics.ts";

const MOST_SHOWN = 20;

/** The first sentence that holds one of the words. */
function excerptOf({ text }: Passage, words: string[]): string | undefined {
  const sentences = text.split(/(?<=[a-z][.?]) /);
  const fits = (sentence: string): boolean =>
    words.some((word) => sentence.toLowerCase().includes(word));
  return sentences.find(fits) ?? sentences[0];
}

function Results({ found, words }: { found: Passage[]; words: string[] }): ReactElement {
  if (found.length === 0) {
    return <EmptyState title="Nothing in the manual matches" hint="Try fewer words, or others." />;
  }
  return (
    <Box component="ul" aria-label="Search results" sx={{ listStyle: "none", p: 0, m: 0 }}>
      {found.slice(0, MOST_SHOWN).map((passage) => (
        <Box component="li" key={passage.link} sx={{ mb: 2 }}>
          <Link component={RouterLink} to={routeOf(passage.link) ?? "/help"}>
            {passage.level > 1 && `${passage.page.title}: `}
            {passage.heading}
          </Link>
          <Typography variant="body2" noWrap sx={{ color: "text.secondary" }}>
            {excerptOf(passage, words)}
          </Typography>
        </Box>
      ))}
      {found.length > MOST_SHOWN && (
        <li>{found.length - MOST_SHOWN} more match. Add a word to narrow the search.</li>
      )}
    </Box>
  );
}

/** `names` are the pages to search, in the order in which their results are shown. */
export function SearchResults({ names, query }: { names: string[]; query: string }): ReactElement {
  const words = query.toLowerCase().trim().split(/\s+/);
  return (
    <Loaded query={usePages(names)}>
      {(pages) => <Results found={search(pages, words)} words={words} />}
    </Loaded>
  );
}
