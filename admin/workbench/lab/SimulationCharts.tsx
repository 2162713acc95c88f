// biome-ignore-all lint/suspicious/noArrayIndexKey: two sides may have one name
import type { ReactElement } from "react";
import type { Rate, SimulationResult } from "../../../server/features/workbench/api.ts";
import { SectionCard } from "../../kit/index.ts";
import { counted } from "../wording.ts";
import { ComparisonChart } from "./ComparisonChart.tsx";
import { ComparisonTable } from "./ComparisonTable.tsx";
import { compare, type Measured, percent } from "./comparisons.ts";

function share(label: string, { rate, low, high }: Rate, key: number): Measured {
  return { key, label, value: rate, range: [low, high] };
}

export function SimulationCharts({ result }: { result: SimulationResult }): ReactElement {
  const { live, draft, seed } = result;
  const wins = compare(result, ({ sides, undecided }) => [
    ...sides.map(({ name, wins }, index) => share(name, wins, index)),
    share("Undecided", undecided, sides.length),
  ]);
  const falls = compare(result, ({ sides }) =>
    sides.flatMap(({ members }) => members).map(({ name, out }, index) => share(name, out, index)),
  );
  const lengths = compare(result, ({ lengths, fights }) =>
    lengths.map((count, index) => ({ label: String(index + 1), value: count / fights })),
  );
  const underDraft = draft ? `, and ${draft.mean_rounds.toFixed(1)} under the draft` : "";
  return (
    <>
      <SectionCard
        title="Who wins"
        subtitle={`${counted(live.fights, "fight")} from seed ${seed}, with 95% confidence intervals.`}
      >
        <ComparisonChart rows={wins} format={percent} />
        <ComparisonTable heading="Wins" rows={wins} />
      </SectionCard>
      <SectionCard
        title="How many rounds"
        subtitle={`${live.mean_rounds.toFixed(1)} on average${underDraft}.`}
      >
        <ComparisonChart upright rows={lengths} format={percent} />
      </SectionCard>
      {live.sides.map(({ name }, side) => {
        const injuries = compare(result, ({ sides }) =>
          (sides[side]?.injuries ?? []).map(({ label, per_fight }) => ({
            label,
            value: per_fight,
          })),
        );
        return (
          <SectionCard
            key={side}
            title={`Injuries to ${name}`}
            subtitle={injuries.length > 0 ? "In an average fight." : "None, in any fight."}
          >
            {injuries.length > 0 && (
              <ComparisonChart rows={injuries} format={(value) => value.toFixed(2)} />
            )}
          </SectionCard>
        );
      })}
      <SectionCard title="Who falls">
        <ComparisonTable heading="Out by the end" rows={falls} />
      </SectionCard>
    </>
  );
}
