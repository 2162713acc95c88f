import { Box, Link } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";

const STYLE = {
  overflowWrap: "anywhere",
  "& > :last-child": { mb: 0 },
  // People who press Enter mean a new line, as on Discord.
  "& p": { whiteSpace: "pre-line" },
  "& br": { display: "none" },
  "& :where(p, ul, ol, pre, blockquote)": { mt: 0, mb: 1 },
  "& :is(ul, ol)": { pl: 3 },
  "& pre": { whiteSpace: "pre-wrap" },
  "& blockquote": { mx: 0, pl: 1.5, borderLeft: 3, borderColor: "divider" },
  "& hr": { border: 0, borderTop: 1, borderColor: "divider" },
};

/** In a story these are accidents: an indented paragraph is no code, and `[Note]: dead` must not vanish. */
const NOT_MARKUP = ["codeIndented", "definition", "htmlFlow", "htmlText"];

function asTyped(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: NOT_MARKUP } }] });
}

/** A user's heading is no heading of the page. */
function Heading({ children }: { children?: ReactNode }): ReactElement {
  return (
    <Box component="p" sx={{ fontWeight: 700, fontSize: "1.08em" }}>
      {children}
    </Box>
  );
}

function OutsideLink({ href = "", children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!/^https?:\/\//i.test(href)) return children;
  return (
    <Link href={href} title={href} target="_blank" rel="noreferrer nofollow" underline="always">
      {children || href}
    </Link>
  );
}

const COMPONENTS: Components = {
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
  h5: Heading,
  h6: Heading,
  a: OutsideLink,
  // Fetching it would tell its host who reads the sheet.
  img: ({ src, alt }) => <OutsideLink href={src}>{alt}</OutsideLink>,
};

export default function TypedMarkdown({ text }: { text: string }): ReactElement {
  return (
    <Box sx={STYLE}>
      <ReactMarkdown components={COMPONENTS} remarkPlugins={[asTyped]}>
        {text}
      </ReactMarkdown>
    </Box>
  );
}
