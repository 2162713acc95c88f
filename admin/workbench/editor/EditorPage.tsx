import { Alert, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import { useNavigate, useSearchParams } from "react-router-dom";
import type { RuleDraft, RuleFile } from "../../../server/features/workbench/api.ts";
import { ActionButton } from "../../actions/index.ts";
import {
  Loaded,
  PageHeader,
  RelativeTime,
  useApi,
  useFollowGame,
  useGame,
  useRecord,
  useRules,
} from "../../kit/index.ts";
import { counted, editorLink } from "../wording.ts";
import { FileEditor } from "./FileEditor.tsx";
import { dropBuffers, saveAll } from "./file-buffer.ts";
import type { Remark } from "./remarks.ts";

function Behind({ draft }: { draft: RuleDraft }): ReactElement {
  return (
    <Alert severity="warning" sx={{ mb: 2 }}>
      Other rules have been published since this draft began. It cannot go live until it has them
      too.
      <br />
      <ActionButton
        resource="rule_drafts"
        name="catch_up"
        record={draft}
        button={{ size: "small", variant: "outlined", color: "inherit" }}
        success="The draft is up to date. Any clash is listed as a problem."
      />
    </Alert>
  );
}

function Editor({ draft, files }: { draft: RuleDraft; files: RuleFile[] }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [focus, setFocus] = useState<Remark | null>(null);
  const navigate = useNavigate();
  const notify = useNotify();
  const game = useGame();
  const paths = files.map(({ path }) => path);
  const wanted = [
    search.get("file"),
    ...draft.edits.map(({ path }) => path),
    `games/${game.id}/settings.yaml`,
  ];
  const path = wanted.find((each) => each && paths.includes(each));
  const file = files.find((each) => each.path === path) ?? files[0];
  // Odds and simulations are then of the game whose file is open.
  useFollowGame(useRules().games.find(({ id }) => path?.startsWith(`games/${id}/`))?.id ?? null);

  function open(path: string, remark?: Remark): void {
    setSearch({ file: path });
    setFocus(remark ?? null);
  }
  async function leaveFor(route: string): Promise<void> {
    const unsaved = await saveAll(draft.id);
    if (!unsaved) return navigate(route);
    open(unsaved);
    notify("This file is not saved yet.", { type: "warning" });
  }
  function discarded(): void {
    dropBuffers(draft.id);
    navigate("/workbench");
  }

  return (
    <>
      <PageHeader
        back={{ to: "/workbench", label: "Drafts" }}
        title={draft.name}
        subtitle={
          <>
            {counted(draft.edits.length, "file")} edited · {draft.editor_name},{" "}
            <RelativeTime at={draft.updated_at} />
          </>
        }
        actions={
          <>
            <ActionButton
              resource="rule_drafts"
              name="delete"
              record={draft}
              button={{ variant: "text" }}
              onDone={discarded}
            />
            <Button onClick={() => leaveFor(`/workbench/odds?draft=${draft.id}`)}>Odds</Button>
            <Button onClick={() => leaveFor(`/workbench/simulate?draft=${draft.id}`)}>
              Simulate
            </Button>
            <Button
              variant="contained"
              disabled={draft.behind}
              onClick={() => leaveFor(`${editorLink(draft.id)}/plan`)}
            >
              Review the plan
            </Button>
          </>
        }
      />
      {draft.behind && <Behind draft={draft} />}
      {file && (
        <FileEditor
          key={`${draft.id}/${file.path}`}
          draft={draft}
          paths={paths}
          file={file}
          focus={focus}
          onOpen={open}
        />
      )}
    </>
  );
}

export default function EditorPage(): ReactElement {
  const draft = useRecord("rule_drafts");
  const files = useApi("/rule_drafts/{id}/files", { id: draft.data?.id });
  return (
    <Loaded query={draft}>
      {(record) => (
        <Loaded query={files}>{(list) => <Editor draft={record} files={list} />}</Loaded>
      )}
    </Loaded>
  );
}
