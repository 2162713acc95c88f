import { Box, Link } from "@mui/material";
import { type ComponentProps, type ReactElement, type ReactNode, useLayoutEffect } from "react";
import Markdown, { type Components, type ExtraProps } from "react-markdown";
import { Link as RouterLink, useLocation } from "react-router-dom";
import remarkGfm from "remark-gfm";
import { pictureAt } from "./manual.ts";
import { anchorOf } from "./outline.ts";
import { routeOf } from "./topics.ts";

type Tag = NonNullable<ExtraProps["node"]>;
type PropsOf<Name extends "a" | "h2" | "img" | "table"> = ComponentProps<Name> & ExtraProps;

export const TEXT_WIDTH = 780;

const PROSE = {
  maxWidth: TEXT_WIDTH,
  lineHeight: 1.65,
  overflowWrap: "break-word",
  // The top bar would cover a heading that a link has scrolled to.
  "& :is(h2, h3, h4)": { scrollMarginTop: 76, lineHeight: 1.3, mb: 1, outline: "none" },
  "& h2": { fontSize: "1.35rem", mt: 5 },
  "& :is(h3, h4)": { fontSize: "1.05rem", mt: 3.5 },
  "& :is(p, ul, ol, pre, table)": { mt: 0, mb: 2 },
  "& :is(ul, ol)": { pl: 3 },
  "& li": { mb: 0.5 },
  "& code": { fontSize: "0.875em", px: 0.5, borderRadius: 0.5, bgcolor: "action.hover" },
  "& pre": { p: 1.5, overflowX: "auto", borderRadius: 1, bgcolor: "action.hover", lineHeight: 1.5 },
  "& pre code": { p: 0, bgcolor: "transparent" },
  "& blockquote": { mx: 0, pl: 2, borderLeft: 3, borderColor: "primary.main" },
};

const TABLE = {
  width: "100%",
  borderCollapse: "collapse",
  fontSize: "0.925rem",
  "& tr": { borderBottom: 1, borderColor: "divider" },
  "& :is(th, td)": { py: 1, pr: 2, textAlign: "left", verticalAlign: "top" },
  "& td code": { overflowWrap: "anywhere" },
  "& td:first-of-type": { minWidth: "9em" },
};

// The frame has its size before the picture arrives, so the text below it never jumps.
const PICTURE = {
  display: "block",
  width: "100%",
  aspectRatio: "3 / 2",
  objectFit: "contain",
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
};

function textOf(node: Tag["children"][number] | undefined): string {
  if (node?.type === "text") return node.value;
  return node?.type === "element" ? node.children.map(textOf).join("") : "";
}

function columnsOf(node: Tag["children"][number] | undefined): string[] {
  if (node?.type !== "element") return [];
  return node.tagName === "th" ? [textOf(node)] : node.children.flatMap(columnsOf);
}

/** On a phone each row is a block, and each cell but the first follows the name of its column. */
function stacked(columns: string[]): Record<string, object> {
  const names = columns
    .slice(1)
    .map((column, index) => [
      `& td:nth-of-type(${index + 2})::before`,
      { content: JSON.stringify(column && `${column}: `), color: "text.secondary" },
    ]);
  return {
    "& thead, & td:empty": { display: "none" },
    "& tr": { display: "block", py: 1 },
    "& td:not(:empty)": { display: "block", p: 0, textAlign: "left !important" },
    "& td:first-of-type": { fontWeight: 600 },
    ...(columns.length > 2 && Object.fromEntries(names)),
  };
}

function Table({ node, children }: PropsOf<"table">): ReactElement {
  const columns = columnsOf(node);
  return (
    <Box
      component="table"
      sx={(theme) => ({ ...TABLE, [theme.breakpoints.down("sm")]: stacked(columns) })}
    >
      {children}
    </Box>
  );
}

function Heading({ node, children }: PropsOf<"h2">): ReactElement {
  const Level = node?.tagName as "h2";
  return (
    <Level id={anchorOf(textOf(node))} tabIndex={-1}>
      {children}
    </Level>
  );
}

function Picture({ src = "", alt }: PropsOf<"img">): ReactNode {
  const address = pictureAt(src);
  if (!address) return alt;
  return (
    <a href={address} target="_blank" rel="noreferrer">
      <Box component="img" src={address} alt={alt} loading="lazy" sx={PICTURE} />
    </a>
  );
}

function ManualLink({ href = "", children }: PropsOf<"a">): ReactElement {
  const route = href.startsWith("#") ? href : routeOf(href);
  if (route) {
    return (
      <Link component={RouterLink} to={route}>
        {children}
      </Link>
    );
  }
  if (/^https?:\/\//.test(href)) {
    return (
      <Link href={href} target="_blank" rel="noreferrer">
        {children}
      </Link>
    );
  }
  // A file that comes with Rulewarden but is not in the console. The reader is told where it is.
  const path = href.startsWith("../") ? href.slice("../".length) : `docs/${href}`;
  return (
    <>
      {children} (<code>{path}</code>)
    </>
  );
}

const COMPONENTS: Components = {
  h2: Heading,
  h3: Heading,
  h4: Heading,
  a: ManualLink,
  img: Picture,
  table: Table,
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
};

/** Draws a page of the manual, and scrolls to the heading that the address names. */
export function ManualText({ markdown }: { markdown: string }): ReactElement {
  const location = useLocation();
  useLayoutEffect(() => {
    const heading = document.getElementById(location.hash.slice(1));
    if (heading) heading.scrollIntoView();
    else window.scrollTo(0, 0);
    heading?.focus();
  }, [location]);
  return (
    <Box component="article" sx={PROSE}>
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {markdown}
      </Markdown>
    </Box>
  );
}
