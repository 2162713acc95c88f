import EditNoteOutlined from "@mui/icons-material/EditNoteOutlined";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { RuleDraft } from "../../server/features/workbench/api.ts";
import { ActionButton } from "../actions/index.ts";
import { RelativeTime, StatusChip } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { GameUpdates } from "./GameUpdates.tsx";
import { WorkbenchHeader } from "./WorkbenchHeader.tsx";
import { counted, editorLink } from "./wording.ts";

const Col = Column<RuleDraft>;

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
      <ListFrame
        resource="rule_drafts"
        sort={{ field: "updated_at", order: "DESC" }}
        actions={false}
      >
        <Table
          empty={{
            icon: EditNoteOutlined,
            title: "No drafts",
            hint: "Start one to edit the rules. You will see whose sheets it touches before anything goes live.",
          }}
        >
          <Col
            label="Draft"
            source="name"
            render={({ name }) => name}
            to={({ id }) => editorLink(id)}
          />
          <Col label="Edits" render={({ edits }) => counted(edits.length, "file")} />
          <Col label="Last edited by" render={({ editor_name }) => editor_name} />
          <Col
            label="When"
            source="updated_at"
            render={(draft) => <RelativeTime at={draft.updated_at} />}
          />
          <Col
            label="State"
            phone="badge"
            render={({ behind }) =>
              behind ? (
                <StatusChip label="Behind the live rules" tone="warning" />
              ) : (
                <StatusChip label="Up to date" />
              )
            }
          />
        </Table>
      </ListFrame>
    </>
  );
}
