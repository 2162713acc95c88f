import CasinoOutlined from "@mui/icons-material/CasinoOutlined";
import { Alert, Card, MenuItem, TextField } from "@mui/material";
import { type UseQueryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useMemo, useState } from "react";
import { formSchema, type Game, type Values } from "../../../server/engine/index.ts";
import type { OddsComparison } from "../../../server/features/workbench/api.ts";
import { EmptyState, post, SectionCard, useApi, useGame } from "../../kit/index.ts";
import { SchemaForm } from "../../schema-form/index.ts";
import { clean, defaultsOf, overlay } from "../../schema-form/values.ts";
import { ComparisonChart } from "./ComparisonChart.tsx";
import { compare, percent } from "./comparisons.ts";
import { useDraftId } from "./DraftChoice.tsx";
import { Lab } from "./Lab.tsx";

function OddsChart({ title, odds }: { title: string; odds: OddsComparison }): ReactElement {
  const rows = compare(odds, (counted) =>
    "outcomes" in counted
      ? counted.outcomes.map(({ id, label, chance }) => ({ key: id, label, value: chance }))
      : [],
  );
  return (
    <SectionCard title={title} subtitle="Exact: every possible roll is counted.">
      {"refusal" in odds.live && (
        <Alert severity="info" sx={{ mb: 2 }}>
          The live rules: {odds.live.refusal}
        </Alert>
      )}
      {odds.draft && "refusal" in odds.draft && (
        <Alert severity="info" sx={{ mb: 2 }}>
          The draft: {odds.draft.refusal}
        </Alert>
      )}
      <ComparisonChart rows={rows} format={percent} />
    </SectionCard>
  );
}

function Odds({ live }: { live: Game }): ReactElement {
  const draft_id = useDraftId();
  const drafted = useApi("/rule_drafts/{id}/rules", { id: draft_id });
  const game = drafted.data?.games.find(({ id }) => id === live.id) ?? live;
  const checks = game.checks.filter(({ dice }) => dice);
  const [checkId, setCheckId] = useState<string>();
  const usual = checks.find(({ outcomes, outcome }) => outcomes ?? outcome) ?? checks[0];
  const check = checks.find(({ id }) => id === checkId) ?? usual;
  const schema = useMemo(() => formSchema(game, check?.input, { mode: "stored" }), [game, check]);
  // The form starts as one of the game's own examples, so that there is something to look at.
  const example = game.examples.find((one) => one.check === check?.id && one.input);
  const start = example && clean(schema, overlay(defaultsOf(schema), example.input));
  const [sent, setSent] = useState<object>();
  const input = sent ?? start;
  const client = useQueryClient();
  const answer = useQuery({ ...oddsQuery(input), enabled: input !== undefined });

  function oddsQuery(input: object | undefined): UseQueryOptions<OddsComparison> {
    const body = { game: game.id, check: check?.id ?? "", input: input as Values, draft_id };
    return { queryKey: ["odds", body], queryFn: () => post("/rules/odds", body), gcTime: 0 };
  }

  async function count(typed: object): Promise<void> {
    setSent(typed);
    // Awaited, so that a refusal finds its field.
    await client.fetchQuery(oddsQuery(typed));
  }
  const question = check && (
    <>
      {drafted.error && <Alert severity="error">{drafted.error.message}</Alert>}
      <TextField
        select
        label="Check"
        value={check.id}
        helperText={check.description}
        onChange={(event) => {
          setCheckId(event.target.value);
          setSent(undefined);
        }}
      >
        {checks.map(({ id, label }) => (
          <MenuItem key={id} value={id}>
            {label}
          </MenuItem>
        ))}
      </TextField>
      <SchemaForm
        key={check.id}
        schema={schema}
        defaultValues={start}
        errorPrefix="input"
        submitLabel="Count the odds"
        onSubmit={count}
      />
    </>
  );
  return (
    <Lab question={question}>
      {!sent && answer.error && <Alert severity="error">{answer.error.message}</Alert>}
      {check && answer.data ? (
        <OddsChart title={check.label} odds={answer.data} />
      ) : (
        <Card>
          <EmptyState
            icon={CasinoOutlined}
            title={
              check ? "The chance of each outcome" : `${game.label} has no check that rolls dice`
            }
            hint={
              check ? "Fill in the check, and its odds appear here." : "Choose another game above."
            }
          />
        </Card>
      )}
    </Lab>
  );
}

export default function OddsPage(): ReactElement {
  const game = useGame();
  return <Odds key={game.id} live={game} />;
}
