import { Box, Card, Typography } from "@mui/material";
import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { DraftCheck, RuleDraft, RuleFile } from "../../../server/features/workbench/api.ts";
import { Loading, useApi, useRules } from "../../kit/index.ts";
import { counted } from "../wording.ts";
import { FileBar } from "./FileBar.tsx";
import { FilePreview } from "./FilePreview.tsx";
import { type BufferState, bufferOf } from "./file-buffer.ts";
import { RemarkList } from "./RemarkList.tsx";
import { type Remark, remarksOf } from "./remarks.ts";
import { SaveFailure } from "./SaveFailure.tsx";
import { YamlEditor } from "./YamlEditor.tsx";

interface Props {
  draft: RuleDraft;
  paths: string[];
  file: RuleFile;
  focus: Remark | null;
  onOpen: (path: string, focus?: Remark) => void;
}

const COLUMNS = { xs: "minmax(0, 1fr)", lg: "minmax(0, 6fr) minmax(0, 5fr)" };

function statusOf({ text, saved, failure }: BufferState, check: DraftCheck | undefined): string {
  if (text !== saved) return failure ? "Not saved." : "Saving…";
  if (check?.text !== text) return "Saved. Checking…";
  const { problems, failing_examples } = check;
  if (problems.length > 0) return `Saved, with ${counted(problems.length, "problem")}.`;
  if (failing_examples.length > 0)
    return `Saved, with ${counted(failing_examples.length, "failing example")}.`;
  return "Saved, with no problems.";
}

export function FileEditor({ draft, paths, file, focus, onOpen }: Props): ReactElement {
  const { path } = file;
  const [buffer] = useState(() => bufferOf(draft.id, file));
  const state = useSyncExternalStore(buffer.subscribe, buffer.state);
  const { data: check, error } = useApi(
    "/rule_drafts/{id}/check",
    { id: draft.id, path },
    { gcTime: 0 },
  );
  const [compiled, setCompiled] = useState<DraftCheck["compiled"]>(null);
  if (check?.compiled && check.compiled !== compiled) setCompiled(check.compiled);
  useEffect(() => {
    if (check && check.text !== null) buffer.follow(check.text, check.version);
  }, [buffer, check]);

  const live = useRules().games.find(({ id }) => path.startsWith(`games/${id}/`));
  const remarks = useMemo(() => (check ? remarksOf(check) : []), [check]);
  const here = useMemo(() => remarks.filter((remark) => remark.file === path), [remarks, path]);
  return (
    <>
      <SaveFailure buffer={buffer} state={state} />
      <Box sx={{ display: "grid", gap: 2, alignItems: "start", gridTemplateColumns: COLUMNS }}>
        <Card>
          <FileBar draft={draft} paths={paths} path={path} saved={state.saved} onOpen={onOpen} />
          <YamlEditor
            label={`The text of ${path}`}
            text={state.text}
            onChange={buffer.type}
            schema={check?.schema ?? null}
            game={compiled?.game ?? live}
            remarks={check?.text === state.text ? here : null}
            focus={focus?.file === path ? focus : null}
          />
          <Box
            sx={{
              display: "flex",
              flexWrap: "wrap",
              justifyContent: "space-between",
              columnGap: 2,
              px: 2,
              py: 1,
              borderTop: 1,
              borderColor: "divider",
            }}
          >
            <Typography variant="subtitle2" role="status">
              {error?.message ?? statusOf(state, check)}
            </Typography>
            <Typography
              variant="caption"
              sx={{ color: "text.secondary", display: { xs: "none", md: "block" } }}
            >
              Ctrl+Space completes. Esc, then Tab, leaves.
            </Typography>
          </Box>
          {remarks.length > 0 && (
            <RemarkList remarks={remarks} onOpen={(remark) => onOpen(remark.file, remark)} />
          )}
        </Card>
        {check ? (
          <FilePreview path={path} compiled={compiled} outdated={!check.compiled} />
        ) : (
          !error && <Loading />
        )}
      </Box>
    </>
  );
}
