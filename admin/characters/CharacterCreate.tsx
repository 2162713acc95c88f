import { Card } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { Values } from "../../server/engine/index.ts";
import { useAction } from "../actions/index.ts";
import { Loading, PageHeader, useGame } from "../kit/index.ts";
import { creationRules, RuleForm } from "../rule-form/index.ts";
import { characterLink } from "../sheet/links.ts";
import { POSSIBLE_OWNERS } from "./possible-owners.ts";

export default function CharacterCreate(): ReactElement {
  const game = useGame();
  const navigate = useNavigate();
  const create = useAction("characters", "create", { variant: game.id });
  const owner = create.fields.owner_id;

  async function submit({ owner_id, ...sheet }: Values): Promise<void> {
    navigate(characterLink(await create.run({ game: game.id, owner_id: String(owner_id), sheet })));
  }

  return (
    <>
      <PageHeader
        title="Create a character"
        subtitle={`A ${game.label} sheet with no application, under the same rules.`}
        back={{ to: "/characters", label: "Characters" }}
      />
      <Card sx={{ p: { xs: 2, sm: 3 }, overflow: "visible" }}>
        {owner ? (
          <RuleForm
            key={game.id}
            rules={creationRules(game)}
            before={{ properties: { owner_id: owner }, required: ["owner_id"] }}
            draftKey={`create ${game.id} character`}
            references={POSSIBLE_OWNERS}
            errorPrefix="sheet"
            submitLabel="Create"
            onSubmit={submit}
          />
        ) : (
          <Loading />
        )}
      </Card>
    </>
  );
}
