import { Alert, Box } from "@mui/material";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { Game, Values } from "../../../server/engine/index.ts";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import type { RespecData, RespecQuote } from "../../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { CardGrid, Loaded, post, SectionCard } from "../../kit/index.ts";
import { readDraft, writeDraft } from "../../schema-form/drafts.ts";
import { SchemaForm } from "../../schema-form/index.ts";
import { BuyInstead } from "./BuyInstead.tsx";
import { GiveBack } from "./GiveBack.tsx";
import { Statement } from "./Statement.tsx";

type Choices = Required<Pick<RespecData, "give_back" | "buy">>;

const NOTHING: Choices = { give_back: [], buy: [] };

const NOTES: FormSchema = {
  type: "string",
  title: "Notes for the reviewer",
  "x-widget": "paragraph",
};

interface Props {
  game: Game;
  character: CharacterRecord;
  /** The `data` of an earlier revision or application. */
  defaultValues?: Values | undefined;
  /** Inputs that are not the respec's, such as the response to a reviewer. */
  after?: FormSchema;
  draftKey: string;
  submitLabel: string;
  onSubmit: (values: Values) => Promise<void>;
}

function useQuote({ id }: CharacterRecord, data: Choices): UseQueryResult<RespecQuote> {
  return useQuery({
    queryKey: ["respec_quote", id, data],
    queryFn: () => post("/characters/{id}/respec_quote", { id, data }),
    placeholderData: keepPreviousData,
  });
}

function Editor({ returnable, ...props }: Props & Pick<RespecQuote, "returnable">): ReactElement {
  const { game, character, after } = props;
  const { context, ...start } = { ...NOTHING, ...(props.defaultValues as RespecData | undefined) };
  const choicesKey = `${props.draftKey}.choices`;
  const [chosen, setChosen] = useState(() => readDraft<Choices>(choicesKey) ?? start);
  // What has been reversed since it was picked has no box left to untick.
  const give_back = chosen.give_back.filter((id) => returnable.some((one) => one.id === id));
  const choices = { give_back, buy: chosen.buy };
  const { data: quote, error, isPlaceholderData } = useQuote(character, choices);
  const refusal = error?.message ?? quote?.refusal;

  function change(part: Partial<Choices>): void {
    const next = { ...choices, ...part };
    setChosen(next);
    writeDraft(choicesKey, next);
  }
  async function submit(typed: Values): Promise<void> {
    await props.onSubmit({ ...choices, ...typed });
    writeDraft(choicesKey, null);
  }

  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 }}>
      <CardGrid>
        <GiveBack
          game={game}
          returnable={returnable}
          picked={give_back}
          onChange={(picked) => change({ give_back: picked })}
        />
        <BuyInstead
          game={game}
          character={character}
          buy={choices.buy}
          quote={isPlaceholderData ? undefined : quote}
          onChange={(buy) => change({ buy })}
        />
      </CardGrid>
      <SectionCard title="The balance" subtitle="Nothing changes until staff approve it.">
        <Box aria-live="polite" sx={{ mb: 3 }}>
          {refusal && <Alert severity="warning">{refusal}</Alert>}
          {!refusal && quote && <Statement game={game} statement={quote} />}
        </Box>
        <SchemaForm<Values>
          schema={{
            ...after,
            type: "object",
            properties: { context: NOTES, ...after?.properties },
          }}
          defaultValues={{ context }}
          draftKey={props.draftKey}
          errorPrefix="data"
          onSubmit={submit}
          submitLabel={props.submitLabel}
          submitProps={{ disabled: give_back.length === 0 || Boolean(refusal) }}
        />
      </SectionCard>
    </Box>
  );
}

/** The server prices each choice, since only it knows what giving a purchase back would undo. */
export function RespecForm(props: Props): ReactElement {
  return (
    <Loaded query={useQuote(props.character, NOTHING)}>
      {({ returnable }) => <Editor {...props} returnable={returnable} />}
    </Loaded>
  );
}
