import ScheduleOutlined from "@mui/icons-material/ScheduleOutlined";
import { Stack } from "@mui/material";
import type { ReactElement } from "react";
import { findGame, type Game, gameIdOf } from "../../server/engine/index.ts";
import type { ScheduleRun, Upcoming } from "../../server/features/schedule/api.ts";
import { ActionButtons } from "../actions/index.ts";
import {
  CardGrid,
  type Column,
  Facts,
  formatDateTime,
  Loaded,
  PageHeader,
  ResourceList,
  SectionCard,
  StatusChip,
  useApi,
  useCan,
  useGame,
} from "../kit/index.ts";
import { formatDate } from "../scenes/words.ts";

function Standing({ run }: { run: ScheduleRun }): ReactElement | null {
  if (run.reversed < run.changed) {
    return <ActionButtons resource="schedule_runs" record={run} subject={run.label} size="small" />;
  }
  return run.changed > 0 ? <StatusChip label="Reversed" tone="warning" /> : null;
}

const COLUMNS: Column<ScheduleRun>[] = [
  { label: "What", render: ({ label }) => label },
  { label: "Period from", sort: "period", render: ({ period }) => formatDate(period) },
  { label: "Sheets changed", align: "right", render: ({ changed }) => changed },
  { label: "Skipped", align: "right", render: ({ skipped }) => skipped },
  { label: "Reversed", align: "right", render: ({ reversed }) => reversed },
  { label: "", align: "right", phone: "badge", render: (run) => <Standing run={run} /> },
];

function Entry({ game, entry }: { game: Game; entry: Upcoming }): ReactElement {
  const { label, description, every, next_at } = entry;
  const whom = findGame({ games: [game] }, entry.game)?.group?.label ?? "character";
  return (
    <SectionCard title={label} subtitle={description}>
      <Facts
        facts={{
          For: `Every active ${whom}`,
          Happens: `Each ${every}`,
          Next: formatDateTime(next_at),
        }}
      />
    </SectionCard>
  );
}

export default function SchedulePage(): ReactElement {
  const game = useGame();
  const isStaff = useCan()("staff.view");
  return (
    <>
      <PageHeader
        title="Schedule"
        subtitle={`What happens by itself. Each period begins at midnight, ${game.time_zone ?? "UTC"}.`}
      />
      <Stack spacing={2}>
        <Loaded query={useApi("/schedule")}>
          {(entries) => (
            <CardGrid>
              {entries
                .filter((entry) => gameIdOf(entry.game) === game.id)
                .map((entry) => (
                  <Entry key={`${entry.game} ${entry.entry}`} game={game} entry={entry} />
                ))}
            </CardGrid>
          )}
        </Loaded>
        {isStaff && (
          <SectionCard
            title="What has happened"
            subtitle="The audit log says why a sheet was skipped."
            flush
          >
            <ResourceList
              embedded
              resource="schedule_runs"
              sort={{ field: "created_at", order: "DESC" }}
              filter={{ game: game.id }}
              columns={COLUMNS}
              empty={{
                icon: ScheduleOutlined,
                title: "Nothing yet",
                hint: "An entry first happens when its next period begins.",
              }}
            />
          </SectionCard>
        )}
      </Stack>
    </>
  );
}
