import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { classHighlighter } from "@lezer/highlight";
import { alpha, Box, type SxProps, type Theme } from "@mui/material";
import CodeMirror, { EditorView, type Text } from "@uiw/react-codemirror";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { Diagnostic, Schema } from "../../../server/features/workbench/api.ts";
import { MONOSPACE } from "../wording.ts";
import { completionsAfter } from "./completion.ts";
import { type Remark, remarkText } from "./remarks.ts";

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  schema: Schema | null;
  /** Whose names formulas may use. */
  game: Game | undefined;
  /** Null while the text is newer than the last check. Underlines then move with their words. */
  remarks: Remark[] | null;
  /** Moves the cursor there. */
  focus: Diagnostic | null;
}

const SETUP = { autocompletion: false, foldGutter: false, syntaxHighlighting: false };

const LOOK: SxProps<Theme> = ({ palette }) => ({
  "& .cm-editor": { fontSize: 13, outline: "none", color: "text.primary" },
  "& .cm-editor.cm-focused": { boxShadow: `inset 0 2px 0 ${palette.primary.main}` },
  "& .cm-editor .cm-scroller": { fontFamily: MONOSPACE, lineHeight: 1.6 },
  // A wrapped line hangs, so that it cannot be taken for a key at the margin.
  "& .cm-editor .cm-line": { pl: "7ch", textIndent: "-6ch" },
  "& .cm-editor .cm-gutters": { bgcolor: "background.default", color: "text.secondary", border: 0 },
  "& .cm-editor :is(.cm-activeLine, .cm-activeLineGutter)": {
    bgcolor: alpha(palette.primary.main, 0.06),
  },
  "& .cm-editor .cm-selectionLayer .cm-selectionBackground": {
    background: `${alpha(palette.primary.main, 0.25)} !important`,
  },
  "& .cm-editor .cm-cursor": { borderColor: "text.primary" },
  "& .cm-editor :is(.cm-tooltip, .cm-panels)": {
    bgcolor: "background.paper",
    color: "text.primary",
    borderColor: "divider",
    boxShadow: 3,
  },
  "& .cm-editor .cm-tooltip-autocomplete li[aria-selected]": {
    bgcolor: "primary.main",
    color: "primary.contrastText",
  },
  "& .tok-propertyName": { color: "primary.main" },
  "& :is(.tok-string, .tok-labelName)": { color: "secondary.main" },
  "& :is(.tok-comment, .tok-punctuation)": { color: "text.secondary" },
});

function offsetOf(doc: Text, { line, column }: Diagnostic["end"]): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

function completer(schema: Schema | null, game: Game | undefined): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/\w*/);
    const isWanted = context.explicit || context.matchBefore(/\b[a-z]\w*\]?\.?/i);
    if (!schema || !word || !isWanted) return null;
    const options = completionsAfter(context.state.sliceDoc(0, word.from), schema, game);
    return { from: word.from, options, validFor: /^\w*$/ };
  };
}

export function YamlEditor(props: Props): ReactElement {
  const { label, text, onChange, schema, game, remarks, focus } = props;
  const [view, setView] = useState<EditorView>();
  const extensions = useMemo(
    () => [
      yaml(),
      syntaxHighlighting(classHighlighter),
      // Matched loosely, Enter after "true" would turn it into "attributes".
      autocompletion({ override: [completer(schema, game)], icons: false, filterStrict: true }),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ],
    [schema, game, label],
  );

  useEffect(() => {
    if (!view || !remarks) return;
    const { doc } = view.state;
    const marks = remarks.map((remark) => {
      const [from, to] = [offsetOf(doc, remark), offsetOf(doc, remark.end)];
      return {
        from,
        to: Math.max(from, to),
        severity: remark.severity,
        message: remarkText(remark),
      };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [view, remarks]);

  useEffect(() => {
    if (!view || !focus) return;
    view.dispatch({ selection: { anchor: offsetOf(view.state.doc, focus) }, scrollIntoView: true });
    view.focus();
  }, [view, focus]);

  return (
    <Box sx={LOOK}>
      <CodeMirror
        value={text}
        onChange={onChange}
        onCreateEditor={setView}
        extensions={extensions}
        basicSetup={SETUP}
        theme="none"
        height="56vh"
      />
    </Box>
  );
}
