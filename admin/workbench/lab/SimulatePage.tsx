import QueryStatsOutlined from "@mui/icons-material/QueryStatsOutlined";
import { Button, Card, LinearProgress } from "@mui/material";
import { type ReactElement, useMemo } from "react";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";
import { EmptyState, SectionCard, useCan, useGame } from "../../kit/index.ts";
import { SchemaForm } from "../../schema-form/index.ts";
import { counted } from "../wording.ts";
import { useDraftId } from "./DraftChoice.tsx";
import { Lab } from "./Lab.tsx";
import { SimulationCharts } from "./SimulationCharts.tsx";
import { useSimulation } from "./use-simulation.ts";

interface Question {
  one?: object;
  other?: object;
  fights: number;
  seed: number;
}

function formOf(withBestiary: boolean): FormSchema {
  const picks = (title: string, resource: string): FormSchema => ({
    type: "array",
    title,
    items: { type: "string", "x-resource": resource },
  });
  const properties = {
    character_ids: picks("Characters", "characters"),
    ...(withBestiary && { stat_block_ids: picks("Stat blocks", "bestiary") }),
  };
  return {
    type: "object",
    required: ["fights", "seed"],
    properties: {
      one: { type: "object", title: "One side", properties },
      other: { type: "object", title: "The other side", properties },
      fights: { type: "integer", title: "Fights", minimum: 1, default: 1000 },
      seed: { type: "integer", title: "Seed", minimum: 0, default: 1 },
    },
  };
}

function Simulate({ game }: { game: string }): ReactElement {
  const draft_id = useDraftId();
  const withBestiary = useCan()("encounters.manage");
  const schema = useMemo(() => formOf(withBestiary), [withBestiary]);
  const references = useMemo(() => ({ characters: { game }, bestiary: { game } }), [game]);
  const { progress, result, start, cancel } = useSimulation();
  const question = (
    <SchemaForm<Question>
      schema={schema}
      references={references}
      submitLabel="Simulate"
      onSubmit={({ one = {}, other = {}, ...rest }) =>
        start({ ...rest, game, draft_id, sides: [one, other] })
      }
    />
  );
  return (
    <Lab question={question}>
      {progress && (
        <SectionCard
          title="Fighting"
          subtitle={`${progress.done.toLocaleString("en")} of ${counted(progress.total, "fight")}`}
          actions={<Button onClick={cancel}>Cancel</Button>}
        >
          <LinearProgress
            aria-label="Fights played"
            variant="determinate"
            value={(100 * progress.done) / progress.total}
          />
        </SectionCard>
      )}
      {result && <SimulationCharts result={result} />}
      {!progress && !result && (
        <Card>
          <EmptyState
            icon={QueryStatsOutlined}
            title="Who would win?"
            hint="Choose two sides. They fight through the real turn procedure, each closing in and hitting as hard as it can. No sheet is touched."
          />
        </Card>
      )}
    </Lab>
  );
}

export default function SimulatePage(): ReactElement {
  const { id } = useGame();
  return <Simulate key={id} game={id} />;
}
