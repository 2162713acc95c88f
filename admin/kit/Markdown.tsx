import { Box } from "@mui/material";
import { lazy, type ReactElement, Suspense } from "react";

const TypedMarkdown = lazy(() => import("./TypedMarkdown.tsx"));

const MOST_MARKS = 600;
const DEEPLY_NESTED = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){30}/m;
const ANY_MARKUP = /[*_`[<\\]|^[ \t]*(?:[-+>#=]|\d+[.)])/m;

/** The parser's time grows with the square of these, so that one text could freeze a reviewer's page. */
function isTooTangled(text: string): boolean {
  return (text.match(/[*_[]/g)?.length ?? 0) > MOST_MARKS || DEEPLY_NESTED.test(text);
}

export function hasMarkdown(text: string): boolean {
  return ANY_MARKUP.test(text) && !isTooTangled(text);
}

/** Long text that a user typed. The parser is fetched only for text that needs it. */
export function Markdown({ text }: { text: string }): ReactElement {
  const plain = <Box sx={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{text}</Box>;
  if (!hasMarkdown(text)) return plain;
  return (
    <Suspense fallback={plain}>
      <TypedMarkdown text={text} />
    </Suspense>
  );
}
