import { Alert } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { useNavigate, useSearchParams } from "react-router-dom";
import { type Game, labelOf, type Values } from "../../../server/engine/index.ts";
import type { KindOffer } from "../../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { useAction } from "../../actions/index.ts";
import { Loading, PageHeader, useRecord } from "../../kit/index.ts";
import { type FormRules, valuesOfEntry } from "../../rule-form/index.ts";
import { CountedOn } from "../CountedOn.tsx";
import { RespecForm } from "../respec/RespecForm.tsx";
import { applyLink } from "./apply-link.ts";
import { FormCard } from "./FormCard.tsx";
import { type ApplyRequest, applyDraftKey } from "./unfinished.ts";

const OWN_PARAMETERS = ["game", "source", "kind", "character_id", "from"];

/** The choices that a link makes, such as the ability to revise. */
function linkedValues(rules: FormRules, parameters: URLSearchParams): Values {
  const values: Values = {};
  for (const [name, value] of parameters) {
    const type = OWN_PARAMETERS.includes(name) ? undefined : rules.fields[name]?.type;
    if (type !== "choice" && type !== "entry") continue;
    Object.assign(values, valuesOfEntry(rules, name, value), { [name]: value });
  }
  return values;
}

interface Props {
  game: Game;
  /** A respec has none, since its form is not one of the game's. */
  rules: FormRules | undefined;
  offer: KindOffer;
  character: CharacterRecord | undefined;
}

export function ApplyForm({ game, rules, offer, character }: Props): ReactElement {
  const [parameters] = useSearchParams();
  const from = parameters.get("from");
  const earlier = useRecord("applications", from ?? null);
  const create = useAction("applications", "create");
  const navigate = useNavigate();
  const notify = useNotify();
  if (earlier.isLoading) return <Loading />;

  const applicant = { game: game.id, character_id: character?.id };
  const request: ApplyRequest = {
    ...applicant,
    source: offer.source,
    kind: offer.kind,
  };
  const linked = rules ? linkedValues(rules, parameters) : {};
  const picks = Object.keys(linked).map((name): [string, string | null] => [
    name,
    parameters.get(name),
  ]);
  const rolled = character ? [] : game.sheet.filter((field) => field.rolled && !field.retired);
  const draftKey = applyDraftKey(request, from, picks);

  async function submit(data: Values): Promise<void> {
    const { id } = await create.run({ ...request, data }, { variant: draftKey });
    notify("Submitted. Your inbox will say what staff decide.", { type: "success" });
    navigate(`/applications/${id}/show`, { replace: true });
  }

  const form = {
    defaultValues: earlier.data?.data ?? linked,
    draftKey,
    onSubmit: submit,
    submitLabel: "Submit for review",
  };
  return (
    <>
      <PageHeader
        title={
          character ? `${offer.label} for ${character.name}` : `${offer.label} for ${game.label}`
        }
        subtitle={`${offer.description ?? ""} What you type stays in this browser until you submit it.`}
        back={{
          to: applyLink({ ...applicant, game: character?.game ?? game.id }),
          label: "Other kinds",
        }}
      />
      {offer.blocked && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {offer.blocked}
        </Alert>
      )}
      {character && <CountedOn character={character} />}
      {rolled.length > 0 && (
        <Alert severity="info" sx={{ mb: 2 }}>
          The dice decide: {rolled.map((field) => labelOf(field, field.id)).join(", ")}. They are
          rolled when you first submit, and stay the same if you change the application or apply
          again.
        </Alert>
      )}
      {rules && <FormCard {...form} rules={rules} />}
      {!rules && character && <RespecForm {...form} game={game} character={character} />}
    </>
  );
}
