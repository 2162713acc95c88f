import { Alert, Button, Card, Typography } from "@mui/material";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { DraftCheck, Outline, OutlineFile } from "../../../server/features/workbench/api.ts";
import { Loaded, useApi } from "../../kit/index.ts";
import { FormBuilder } from "../fields/FormBuilder.tsx";
import { TableEditor } from "../grid/TableEditor.tsx";
import { EditDialog, useEditing } from "./editing.tsx";
import { FileEditor } from "./FileEditor.tsx";
import { RemarkList } from "./RemarkList.tsx";
import { checkStatus, type Open, type Remark, remarksOf } from "./remarks.ts";

interface Props {
  file: OutlineFile;
  outline: Outline;
  asText: boolean;
  focus: Remark | null;
  onOpen: Open;
}

function Deleted({ path }: { path: string }): ReactElement {
  const [asks, setAsks] = useState(false);
  const restore = (
    <Button color="inherit" size="small" onClick={() => setAsks(true)}>
      Restore
    </Button>
  );
  return (
    <Alert severity="info" action={restore}>
      This draft deletes the file.
      {asks && (
        <EditDialog
          name="revert_file"
          label="Restore"
          fixed={{ path }}
          onClose={() => setAsks(false)}
        />
      )}
    </Alert>
  );
}

/** One file of the draft, as a grid, a form builder or text, with the draft's problems under it. */
export function FileView({ file, outline, asText, focus, onOpen }: Props): ReactNode {
  const { draft } = useEditing();
  const { path, view } = file;
  const isText = asText || view === "text";
  const {
    data: check,
    error,
    isFetching,
  } = useApi("/rule_drafts/{id}/check", { id: draft.id, path }, { gcTime: 0 });
  const files = useApi("/rule_drafts/{id}/files", { id: isText ? draft.id : null }, { gcTime: 0 });
  // A preview goes on showing the last text that had no problems.
  const [compiled, setCompiled] = useState<DraftCheck["compiled"]>(null);
  if (check?.compiled && check.compiled !== compiled) setCompiled(check.compiled);
  const remarks = useMemo(() => (check ? remarksOf(check) : []), [check]);
  const here = useMemo(() => remarks.filter((remark) => remark.file === path), [remarks, path]);
  if (file.deleted) return <Deleted path={path} />;

  function follow(remark: Remark): void {
    const target = outline.flatMap((game) => game.files).find((each) => each.path === remark.file);
    const showsIt = target?.view === "grid" && !isText && remark.path !== undefined;
    onOpen(remark.file, { text: !showsIt, remark });
  }
  const list = remarks.length > 0 && <RemarkList remarks={remarks} onOpen={follow} />;
  if (isText) {
    return (
      <Loaded query={files}>
        {(all) => (
          <FileEditor
            file={{ path, text: all.find((each) => each.path === path)?.text ?? "" }}
            isNew={!all.some((each) => each.path === path)}
            check={check}
            failure={error?.message}
            compiled={compiled}
            remarks={here}
            focus={focus}
          >
            {list}
          </FileEditor>
        )}
      </Loaded>
    );
  }
  return (
    <>
      {view === "grid" ? (
        <TableEditor path={path} remarks={here} />
      ) : (
        <FormBuilder path={path} remarks={here} game={compiled?.game ?? null} />
      )}
      <Card sx={{ mt: 2 }}>
        <Typography variant="subtitle2" component="p" role="status" sx={{ px: 2, py: 1 }}>
          {error?.message ?? (check && !isFetching ? checkStatus(check) : "Checking…")}
        </Typography>
        {list}
      </Card>
    </>
  );
}
