import ScheduleOutlined from "@mui/icons-material/ScheduleOutlined";
import { Stack } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { findGame, type Game, gameIdOf } from "../../server/engine/index.ts";
import type { ScheduleRun, Upcoming } from "../../server/features/schedule/api.ts";
import { ActionButtons } from "../actions/index.ts";
import {
  CardGrid,
  Facts,
  formatDateTime,
  Loaded,
  needs,
  PageHeader,
  SectionCard,
  StatusChip,
  useApi,
  useGame,
} from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { formatDate } from "../scenes/words.ts";

function Standing({ run }: { run: ScheduleRun }): ReactElement | null {
  if (run.reversed < run.changed) {
    return <ActionButtons resource="schedule_runs" record={run} subject={run.label} size="small" />;
  }
  return run.changed > 0 ? <StatusChip label="Reversed" tone="warning" /> : null;
}

const Col = Column<ScheduleRun>;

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
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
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
            <ListFrame
              embedded
              resource="schedule_runs"
              sort={{ field: "created_at", order: "DESC" }}
              filter={{ game: game.id }}
            >
              <Table
                empty={{
                  icon: ScheduleOutlined,
                  title: "Nothing yet",
                  hint: "An entry first happens when its next period begins.",
                }}
              >
                <Col label="What" render={({ label }) => label} />
                <Col
                  label="Period from"
                  source="period"
                  render={({ period }) => formatDate(period)}
                />
                <Col label="Sheets changed" align="right" render={({ changed }) => changed} />
                <Col label="Skipped" align="right" render={({ skipped }) => skipped} />
                <Col label="Reversed" align="right" render={({ reversed }) => reversed} />
                <Col align="right" phone="badge" render={(run) => <Standing run={run} />} />
              </Table>
            </ListFrame>
          </SectionCard>
        )}
      </Stack>
    </>
  );
}
