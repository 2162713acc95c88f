import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { ActionButton } from "../../actions/index.ts";
import { Loaded, PageHeader, SectionCard, useViewer } from "../../kit/index.ts";
import { TextDiff } from "../history/TextDiff.tsx";
import { editorLink } from "../wording.ts";
import { PlanView, whyBlocked } from "./PlanView.tsx";
import { usePlan } from "./use-plan.ts";

export default function DraftPlanPage(): ReactElement {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const { role } = useViewer();
  const plan = usePlan("/rule_drafts/{id}/plan", id);
  const blocked = plan.data ? whyBlocked(plan.data, role) : null;
  const publish = plan.data && (
    <ActionButton
      resource="rule_versions"
      name="publish_draft"
      blocked={blocked}
      fixed={{ draft_id: id, draft_version: plan.data.draft_version }}
      success="The new rules are live."
      onDone={() => navigate("/workbench/history")}
    />
  );
  return (
    <>
      <PageHeader
        back={{ to: editorLink(id), label: "The draft" }}
        title="Plan"
        subtitle="What would follow if this draft went live now."
        actions={
          <>
            <Button loading={plan.isFetching} onClick={() => plan.refetch()}>
              Plan again
            </Button>
            {publish}
          </>
        }
      />
      <Loaded query={plan}>
        {(made) => (
          <PlanView plan={made} blocked={blocked}>
            {made.files.length > 0 && (
              <SectionCard flush title="As text">
                <TextDiff files={made.files} />
              </SectionCard>
            )}
          </PlanView>
        )}
      </Loaded>
    </>
  );
}
