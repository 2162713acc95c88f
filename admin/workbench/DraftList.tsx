import EditNoteOutlined from "@mui/icons-material/EditNoteOutlined";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { RuleDraft } from "../../server/features/workbench/api.ts";
import { ActionButton } from "../actions/index.ts";
import { type Column, RelativeTime, ResourceList, StatusChip } from "../kit/index.ts";
import { GameUpdates } from "./GameUpdates.tsx";
import { WorkbenchHeader } from "./WorkbenchHeader.tsx";
import { counted, editorLink } from "./wording.ts";

const COLUMNS: Column<RuleDraft>[] = [
  { label: "Draft", sort: "name", render: ({ name }) => name },
  { label: "Edits", render: ({ edits }) => counted(edits.length, "file") },
  { label: "Last edited by", render: ({ editor_name }) => editor_name },
  { label: "When", sort: "updated_at", render: (draft) => <RelativeTime at={draft.updated_at} /> },
  {
    label: "State",
    phone: "badge",
    render: ({ behind }) =>
      behind ? (
        <StatusChip label="Behind the live rules" tone="warning" />
      ) : (
        <StatusChip label="Up to date" />
      ),
  },
];

export default function DraftList(): ReactElement {
  const navigate = useNavigate();
  const create = (
    <ActionButton
      resource="rule_drafts"
      name="create"
      success={false}
      onDone={({ id }) => navigate(editorLink(id))}
    />
  );
  return (
    <>
      <WorkbenchHeader actions={create} />
      <GameUpdates />
      <ResourceList
        resource="rule_drafts"
        sort={{ field: "updated_at", order: "DESC" }}
        columns={COLUMNS}
        exportable={false}
        rowLink={({ id }) => editorLink(id)}
        empty={{
          icon: EditNoteOutlined,
          title: "No drafts",
          hint: "Start one to edit the rules. You will see whose sheets it touches before anything goes live.",
        }}
      />
    </>
  );
}
