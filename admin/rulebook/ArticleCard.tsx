// biome-ignore-all lint/suspicious/noArrayIndexKey: rows have no state, and labels may repeat
import {
  Box,
  Card,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from "@mui/material";
import type { ReactElement } from "react";
import type { Article } from "./book.ts";
import { Passages } from "./Passages.tsx";

const CELLS = {
  "& td, & th": { verticalAlign: "top", px: { xs: 1.25, sm: 2 } },
  "& tbody th": { fontWeight: 600 },
  "& tbody tr:last-child > *": { borderBottom: 0 },
  "& tr": { breakInside: "avoid" },
  "@media print": { "& td, & th": { px: 0.75, py: 0.25, fontSize: "8pt", whiteSpace: "normal" } },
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

export function ArticleCard({ article }: { article: Article }): ReactElement {
  const { title, intro, headings, rows } = article;
  return (
    <Card component="article" sx={{ "@media print": { "&&": { breakInside: "auto" } } }}>
      <Box sx={{ px: { xs: 1.25, sm: 2 }, py: 1.5, breakAfter: "avoid" }}>
        <Typography variant="subtitle1" component="h3">
          {title}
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
          <Table size="small" aria-label={title} sx={[CELLS, !headings && PROSE]}>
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
              {rows.map(({ cells: [name = [], ...others] }, index) => (
                <TableRow key={index}>
                  <TableCell component="th" scope="row">
                    <Passages passages={name} />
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
