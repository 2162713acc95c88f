// biome-ignore-all lint/suspicious/noArrayIndexKey: two sides may have one name
import type { ReactNode } from "react";
import type { Rate, SimulationResult } from "../../../server/features/workbench/api.ts";
import { SectionCard } from "../../kit/index.ts";
import { counted } from "../wording.ts";
import { ComparisonChart } from "./ComparisonChart.tsx";
import { ComparisonTable } from "./ComparisonTable.tsx";
import { compare, type Measured, percent } from "./comparisons.ts";

function share(label: string, { rate, low, high }: Rate, key: number): Measured {
  return { key, label, value: rate, range: [low, high] };
}

export function SimulationCharts({ result }: { result: SimulationResult }): ReactNode {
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
  const first = live ?? draft;
  if (!first) return null;
  const underDraft = live && draft ? `, and ${draft.mean_rounds.toFixed(1)} under the draft` : "";
  const draftOnly = live ? "" : " Only the draft has such fights.";
  return (
    <>
      <SectionCard
        title="Who wins"
        subtitle={`${counted(first.fights, "fight")} from seed ${seed}, with 95% confidence intervals.${draftOnly}`}
      >
        <ComparisonChart rows={wins} format={percent} />
        <ComparisonTable heading="Wins" rows={wins} />
      </SectionCard>
      <SectionCard
        title="How many rounds"
        subtitle={`${first.mean_rounds.toFixed(1)} on average${underDraft}.`}
      >
        <ComparisonChart upright rows={lengths} format={percent} />
      </SectionCard>
      {first.sides.map(({ name }, side) => {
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
