import { Box, Card, Typography } from "@mui/material";
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";
import type { DraftCheck, RuleFile } from "../../../server/features/workbench/api.ts";
import { Loading, useRules } from "../../kit/index.ts";
import { useEditing } from "./editing.tsx";
import { FilePreview } from "./FilePreview.tsx";
import { type BufferState, bufferOf } from "./file-buffer.ts";
import { checkStatus, type Remark } from "./remarks.ts";
import { SaveFailure } from "./SaveFailure.tsx";
import { TextEditor } from "./TextEditor.tsx";

interface Props {
  file: RuleFile;
  /** The draft does not have the file yet. */
  isNew: boolean;
  check: DraftCheck | undefined;
  /** Why it could not be checked. */
  failure: string | undefined;
  compiled: DraftCheck["compiled"];
  remarks: Remark[];
  focus: Remark | null;
  children: ReactNode;
}

const COLUMNS = { xs: "minmax(0, 1fr)", lg: "minmax(0, 6fr) minmax(0, 5fr)" };

function statusOf({ text, saved, failure }: BufferState, check: DraftCheck | undefined): string {
  if (text !== (saved ?? "")) return failure ? "Not saved." : "Saving…";
  return check && (check.text ?? "") === text ? checkStatus(check) : "Saved. Checking…";
}

export function FileEditor(props: Props): ReactElement {
  const { file, isNew, check, failure, compiled, remarks, focus } = props;
  const { path } = file;
  const { draft } = useEditing();
  const [buffer] = useState(() => bufferOf(draft.id, path, isNew ? undefined : file.text));
  const state = useSyncExternalStore(buffer.subscribe, buffer.state);
  useEffect(() => {
    if (check && check.text !== null) buffer.follow(check.text, check.version);
  }, [buffer, check]);

  const live = useRules().games.find(({ id }) => path.startsWith(`games/${id}/`));
  return (
    <>
      <SaveFailure buffer={buffer} state={state} />
      <Box sx={{ display: "grid", gap: 2, alignItems: "start", gridTemplateColumns: COLUMNS }}>
        <Card>
          <TextEditor
            isYaml={path.endsWith(".yaml")}
            label={`The text of ${path}`}
            text={state.text}
            onChange={buffer.type}
            schema={check?.schema ?? null}
            game={compiled?.game ?? live}
            remarks={check?.text === state.text ? remarks : null}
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
            <Typography variant="subtitle2" component="p" role="status">
              {failure ?? statusOf(state, check)}
            </Typography>
            <Typography
              variant="caption"
              sx={{ color: "text.secondary", display: { xs: "none", md: "block" } }}
            >
              Ctrl+Space completes. Esc, then Tab, leaves.
            </Typography>
          </Box>
          {props.children}
        </Card>
        {check ? (
          <FilePreview path={path} compiled={compiled} outdated={!check.compiled} />
        ) : (
          !failure && <Loading />
        )}
      </Box>
    </>
  );
}
