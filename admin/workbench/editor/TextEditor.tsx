import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { yaml } from "@codemirror/lang-yaml";
import { type IndentContext, indentService, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { classHighlighter } from "@lezer/highlight";
import { alpha, Box, type SxProps, type Theme } from "@mui/material";
import CodeMirror, { EditorView, type Text } from "@uiw/react-codemirror";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { Diagnostic, Schema } from "../../../server/features/workbench/api.ts";
import { MONOSPACE } from "../wording.ts";
import { completionsAfter } from "./completion.ts";
import { chapterNames } from "./formula-names.ts";
import { type Remark, remarkText } from "./remarks.ts";
import { indentAfter } from "./yaml-place.ts";

interface Props {
  label: string;
  /** Otherwise it is a chapter. */
  isYaml: boolean;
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

/** A wrapped line hangs, so that it cannot be taken for a key at the margin. */
const HANGING = EditorView.theme({
  ".cm-content .cm-line": { paddingLeft: "7ch", textIndent: "-6ch" },
});

function indentOfLine(context: IndentContext, position: number): number {
  const start = context.simulatedBreak ?? context.state.doc.lineAt(position).from;
  return indentAfter(context.state.sliceDoc(0, start));
}

function completer(
  isYaml: boolean,
  schema: Schema | null,
  game: Game | undefined,
): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/\w*/);
    const isWanted = context.explicit || context.matchBefore(/\b[a-z]\w*\]?\.?/i);
    if (!word || !isWanted) return null;
    const before = context.state.sliceDoc(0, word.from);
    const options = isYaml
      ? schema && completionsAfter(before, schema, game)
      : game && chapterNames(game, before);
    if (!options) return null;
    return { from: word.from, options, validFor: /^\w*$/ };
  };
}

export function TextEditor(props: Props): ReactElement {
  const { label, isYaml, text, onChange, schema, game, remarks, focus } = props;
  const [view, setView] = useState<EditorView>();
  const extensions = useMemo(
    () => [
      isYaml ? [yaml(), indentService.of(indentOfLine), HANGING] : [],
      syntaxHighlighting(classHighlighter),
      // Matched loosely, Enter after "true" would turn it into "attributes".
      autocompletion({
        override: [completer(isYaml, schema, game)],
        icons: false,
        filterStrict: true,
      }),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ],
    [isYaml, schema, game, label],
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
