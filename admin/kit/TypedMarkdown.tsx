import { Box, Link } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";

const STYLE = {
  overflowWrap: "anywhere",
  "& > :last-child": { mb: 0 },
  "& :where(p, ul, ol, pre, blockquote)": { mt: 0, mb: 1 },
  "& ul": { pl: 3 },
  // Room for a year.
  "& ol": { pl: "5ch" },
  "& pre": { whiteSpace: "pre-wrap" },
  "& blockquote": { mx: 0, pl: 1.5, borderLeft: 3, borderColor: "divider" },
  "& hr": { border: 0, borderTop: 1, borderColor: "divider" },
};

/** In a story these are accidents: an indented paragraph is no code, and `[Note]: dead` must not vanish. */
const NOT_MARKUP = ["codeIndented", "definition", "htmlFlow", "htmlText"];

const WEB_ADDRESS = /^https?:\/\//i;
const WORD_JOINER = "\u2060";

/** What is read of a node of the parser's tree. */
interface Node {
  type: string;
  value?: string;
  url?: string;
  title?: string | null;
  lang?: string | null;
  meta?: string | null;
  children?: Node[];
  data?: object;
  position?: { start: { offset?: number }; end: { offset?: number } };
}

/** Puts back the words, numbers and line breaks that Markdown would drop. */
function mended(node: Node, text: string): Node[] {
  const { type, value = "", url, children } = node;
  const typed = text.slice(node.position?.start.offset, node.position?.end.offset);
  if (url !== undefined && (node.title || !WEB_ADDRESS.test(url))) {
    return [{ type: "text", value: typed }];
  }
  if (type === "text") {
    // People who press Enter mean a new line, as on Discord.
    const lines = value.split("\n").map((line) => ({ type, value: line }));
    return lines.flatMap((line, index) => (index > 0 ? [{ type: "break" }, line] : line));
  }
  if (type === "code" && node.lang) {
    return [{ type, value: `${node.lang} ${node.meta ?? ""}\n${value}` }];
  }
  const [number] = type === "listItem" ? (/^\d+/.exec(typed) ?? []) : [];
  const data = number && { data: { hProperties: { value: number } } };
  return [{ ...node, ...data, children: children?.flatMap((child) => mended(child, text)) }];
}

function asTyped(this: { data(): object }): (tree: Node, text: unknown) => void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: NOT_MARKUP } }] });
  return (tree, text) => {
    tree.children = tree.children?.flatMap((child) => mended(child, String(text)));
  };
}

/** A line of tildes divides scenes, and opens no block of code. */
function withDividers(text: string): string {
  return text.replace(/^([ \t>]*)~~~/gm, `$1${WORD_JOINER}~~~`);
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
  if (!WEB_ADDRESS.test(href)) return children;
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
        {withDividers(text)}
      </ReactMarkdown>
    </Box>
  );
}
