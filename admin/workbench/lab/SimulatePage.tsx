import QueryStatsOutlined from "@mui/icons-material/QueryStatsOutlined";
import { Button, Card, LinearProgress } from "@mui/material";
import { type ReactElement, useMemo } from "react";
import { useCanAccess } from "react-admin";
import { EmptyState, needs, SectionCard, useGame, useRules } from "../../kit/index.ts";
import { SchemaForm } from "../../schema-form/index.ts";
import { counted } from "../wording.ts";
import { useDraftId } from "./DraftChoice.tsx";
import { Lab } from "./Lab.tsx";
import { SimulationCharts } from "./SimulationCharts.tsx";
import { formOf, type Question, sideSent } from "./simulation-form.ts";
import { useSimulation } from "./use-simulation.ts";

function Simulate({ game }: { game: string }): ReactElement {
  const draft_id = useDraftId();
  const withBestiary = useCanAccess(needs("encounters.manage")).canAccess === true;
  const schema = useMemo(() => formOf(withBestiary), [withBestiary]);
  const references = useMemo(() => ({ characters: { game }, bestiary: { game } }), [game]);
  const { progress, result, start, cancel } = useSimulation([useRules().hash, draft_id].join());
  const question = (
    <SchemaForm<Question>
      schema={schema}
      references={references}
      submitLabel="Simulate"
      onSubmit={({ one = {}, other = {}, ...rest }) =>
        start({ ...rest, game, draft_id, sides: [one, other].map(sideSent) })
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
            hint="Choose two sides. They fight through the real turn procedure, each by the game's plain tactics. No sheet is touched."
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
