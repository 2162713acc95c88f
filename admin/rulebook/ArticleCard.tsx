// biome-ignore-all lint/suspicious/noArrayIndexKey: rows have no state, and labels may repeat
import {
  Box,
  Card,
  Link,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  type Theme,
  Typography,
} from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { ruleLink } from "../kit/index.ts";
import type { Article } from "./book.ts";
import { Passages } from "./Passages.tsx";

const CELLS = {
  "& td, & th": { verticalAlign: "top", px: { xs: 1.25, sm: 2 } },
  "& tbody th": { fontWeight: 600 },
  "& tbody tr:last-child > *": { borderBottom: 0 },
  "& tr": { breakInside: "avoid" },
  "@media print": { "& td, & th": { px: 0.75, py: 0.25, fontSize: "8pt", whiteSpace: "normal" } },
};

/** A wide table scrolls sideways, under its rows' names. */
const WIDE = {
  "& tr > :first-of-type:is(th)": {
    position: "sticky",
    left: 0,
    zIndex: 1,
    maxWidth: { xs: 130, sm: "none" },
    bgcolor: "background.paper",
    boxShadow: ({ palette }: Theme) => `1px 0 0 ${palette.divider}`,
  },
};

const LINKED = {
  "& [aria-current=true], & [aria-current=true] > *": { "&&&": { bgcolor: "background.default" } },
};

/** On a phone, a name stands above what is said of it. */
const PROSE = {
  "& tr, & td, & th": { display: { xs: "block", sm: "revert" } },
  "& tbody th": {
    fontWeight: 600,
    width: { sm: "26%" },
    borderBottomWidth: { xs: 0, sm: 1 },
    pb: { xs: 0, sm: 1 },
  },
};

function scrollHere(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: element.tagName === "TR" ? "center" : "start" });
}

interface Props {
  article: Article;
  /** Its game, where its title and rows are to be links. */
  game?: string | undefined;
  /** The address that the reader came for. */
  linked?: string | null | undefined;
}

export function ArticleCard({ article, game, linked }: Props): ReactElement {
  const { id, title, intro, headings, rows } = article;
  const link = (address: string | undefined, text: ReactNode): ReactNode =>
    game && address ? (
      <Link component={RouterLink} to={ruleLink(game, address)} color="inherit" underline="hover">
        {text}
      </Link>
    ) : (
      text
    );
  return (
    <Card
      component="article"
      ref={linked === id ? scrollHere : undefined}
      sx={{ scrollMarginTop: 88, "@media print": { "&&": { breakInside: "auto" } } }}
    >
      <Box sx={{ px: { xs: 1.25, sm: 2 }, py: 1.5, breakAfter: "avoid" }}>
        <Typography variant="subtitle1" component="h2">
          {link(id, title)}
        </Typography>
        <Typography variant="body2" component="div" sx={{ color: "text.secondary" }}>
          <Passages passages={intro} />
        </Typography>
      </Box>
      {rows.length > 0 && (
        <TableContainer
          tabIndex={headings ? 0 : undefined}
          sx={{ borderTop: 1, borderColor: "divider" }}
        >
          <Table size="small" aria-label={title} sx={[CELLS, LINKED, headings ? WIDE : PROSE]}>
            {headings && (
              <TableHead>
                <TableRow>
                  {headings.map((heading, index) => (
                    <TableCell key={index} sx={{ whiteSpace: "normal" }}>
                      <Passages passages={[heading]} />
                    </TableCell>
                  ))}
                </TableRow>
              </TableHead>
            )}
            <TableBody>
              {rows.map(({ id: row, cells: [name = [], ...others] }, index) => (
                <TableRow
                  key={index}
                  {...(linked === `${id}.${row}` && { ref: scrollHere, "aria-current": true })}
                >
                  <TableCell component="th" scope="row">
                    {link(row && `${id}.${row}`, <Passages passages={name} />)}
                  </TableCell>
                  {others.map((cell, column) => (
                    <TableCell key={column}>
                      <Passages passages={cell} />
                    </TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          </Table>
        </TableContainer>
      )}
    </Card>
  );
}
