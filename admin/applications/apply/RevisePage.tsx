import { Alert, Box } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { Navigate, useNavigate } from "react-router-dom";
import type { Values } from "../../../server/engine/index.ts";
import type { Application } from "../../../server/features/applications/api.ts";
import { useAction } from "../../actions/index.ts";
import { Comments } from "../../comments/Comments.tsx";
import { Loaded, Loading, PageHeader, useRecord } from "../../kit/index.ts";
import { CountedOn } from "../CountedOn.tsx";
import { useCharacter, useGameOf } from "../kinds.ts";
import { RespecForm } from "../respec/RespecForm.tsx";
import { RESPEC } from "../respec/respec.ts";
import { Verdict } from "../view/Verdict.tsx";
import { FormCard } from "./FormCard.tsx";
import { rulesOf } from "./rules-of.ts";

/** No field of a game can have this name, since theirs are snake_case. */
const RESPONSE = "Response";

function Revise({ application }: { application: Application }): ReactElement {
  const { id, title, revision, data, actions } = application;
  const game = useGameOf(application);
  const character = useCharacter(application.character_id);
  const { fields, run } = useAction("applications", "resubmit", { record: application });
  const navigate = useNavigate();
  const notify = useNotify();
  const page = `/applications/${id}/show`;
  const { response } = fields;
  if (!actions.some(({ name, blocked }) => name === "resubmit" && !blocked)) {
    return <Navigate to={page} replace />;
  }
  if (!response || character.isLoading) return <Loading />;

  async function submit({ [RESPONSE]: said, ...revised }: Values): Promise<void> {
    await run({ data: revised, response: String(said) });
    notify("Resubmitted.", { type: "success" });
    navigate(page, { replace: true });
  }

  const rules = game && rulesOf(game, application, character.data);
  const respec = application.source === RESPEC &&
    game &&
    character.data && { game, character: character.data };
  const form = {
    after: { properties: { [RESPONSE]: response }, required: [RESPONSE] },
    defaultValues: data,
    draftKey: `revise.${id}.${revision}`,
    onSubmit: submit,
    submitLabel: "Resubmit",
  };
  return (
    <>
      <PageHeader title={`Revise: ${title}`} back={{ to: page, label: "The application" }} />
      <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2, mb: 2 }}>
        <Verdict application={application} />
        <Comments resource="applications" id={id} turn={application.turn} />
      </Box>
      {character.data && <CountedOn character={character.data} except={id} />}
      {rules && <FormCard {...form} rules={rules} />}
      {respec && <RespecForm {...form} {...respec} />}
      {!rules && !respec && (
        <Alert severity="error">{character.error?.message ?? application.review?.refusal}</Alert>
      )}
    </>
  );
}

export default function RevisePage(): ReactElement {
  return (
    <Loaded query={useRecord("applications")}>
      {(application) => <Revise application={application} />}
    </Loaded>
  );
}
