import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { ActionButton } from "../../actions/index.ts";
import { Loaded, PageHeader, useRecord, useViewer } from "../../kit/index.ts";
import { shortHash } from "../wording.ts";
import { PlanView, whyBlocked } from "./PlanView.tsx";
import { usePlan } from "./use-plan.ts";

export default function RollBackPage(): ReactElement {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const { role } = useViewer();
  const version = useRecord("rule_versions").data;
  const plan = usePlan("/rule_versions/{id}/plan", id);
  const blocked = plan.data ? whyBlocked(plan.data, role) : null;
  const rollBack = plan.data && version && (
    <ActionButton
      resource="rule_versions"
      name="roll_back"
      record={version}
      blocked={blocked}
      fixed={{ based_on: plan.data.live_hash }}
      success="The earlier rules are live again."
      onDone={() => navigate("/workbench/history")}
    />
  );
  return (
    <>
      <PageHeader
        back={{ to: "/workbench/history", label: "History" }}
        title="Rollback plan"
        subtitle={`What would follow if version ${shortHash(id)} went live again now.`}
        actions={
          <>
            <Button loading={plan.isFetching} onClick={() => plan.refetch()}>
              Plan again
            </Button>
            {rollBack}
          </>
        }
      />
      <Loaded query={plan}>{(made) => <PlanView plan={made} blocked={blocked} />}</Loaded>
    </>
  );
}
