import { Alert, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import { useNavigate, useParams, useSearchParams } from "react-router-dom";
import type { Outline, RuleDraft } from "../../../server/features/workbench/api.ts";
import { ActionButton } from "../../actions/index.ts";
import { isRefusal } from "../../client/request.ts";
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
import { DraftGone } from "./DraftGone.tsx";
import { EditingContext, useEditingOf } from "./editing.tsx";
import { FileBar } from "./FileBar.tsx";
import { FileView } from "./FileView.tsx";
import { dropBuffers, saveAll } from "./file-buffer.ts";
import type { Opening, Remark } from "./remarks.ts";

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

function Editor({ draft, outline }: { draft: RuleDraft; outline: Outline }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [focus, setFocus] = useState<Remark | null>(null);
  const navigate = useNavigate();
  const notify = useNotify();
  const game = useGame();
  const files = outline.flatMap((each) => each.files);
  const [first] = useState(draft.edits[0]?.path);
  const wanted = [search.get("file"), first, `games/${game.id}/settings.yaml`];
  const path = wanted.find((each) => files.some((file) => file.path === each));
  const file = files.find((each) => each.path === path) ?? files[0];
  // Odds and simulations are then of the game whose file is open.
  useFollowGame(useRules().games.find(({ id }) => path?.startsWith(`games/${id}/`))?.id ?? null);
  const asText = search.get("view") === "text";

  function open(path: string, { text = false, remark }: Opening = {}): void {
    setSearch({ file: path, ...(text && { view: "text" }) });
    setFocus(remark ?? null);
  }
  const editing = useEditingOf(draft, (edited) => open(edited, { text: asText }));
  async function leaveFor(route: string): Promise<void> {
    const unsaved = await saveAll(draft.id);
    if (!unsaved) return navigate(route);
    open(unsaved, { text: true });
    notify("This file is not saved yet.", { type: "warning" });
  }
  function discarded(): void {
    dropBuffers(draft.id);
    navigate("/workbench");
  }

  return (
    <EditingContext value={editing}>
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
        <>
          <FileBar outline={outline} file={file} asText={asText} onOpen={open} />
          <FileView
            key={file.path}
            file={file}
            outline={outline}
            asText={asText}
            focus={focus}
            onOpen={open}
          />
        </>
      )}
    </EditingContext>
  );
}

export default function EditorPage(): ReactElement {
  const { id = "" } = useParams();
  const draft = useRecord("rule_drafts");
  const outline = useApi("/rule_drafts/{id}/outline", { id });
  if (isRefusal(draft.error) && draft.error.status === 404) return <DraftGone id={id} />;
  return (
    <Loaded query={draft}>
      {(record) => (
        <Loaded query={outline}>
          {(games) => <Editor key={id} draft={record} outline={games} />}
        </Loaded>
      )}
    </Loaded>
  );
}
