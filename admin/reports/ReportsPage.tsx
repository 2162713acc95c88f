import { Tab, Tabs } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { gameIdOf } from "../../server/engine/groups.ts";
import { REPORTS } from "../../server/features/reports/api.ts";
import { Loaded, PageHeader, useApi, useFollowGame, useGame, useRules } from "../kit/index.ts";
import { ReportControls } from "./ReportControls.tsx";
import { ReportView } from "./ReportView.tsx";
import { useQuestion } from "./use-question.ts";

export default function ReportsPage(): ReactElement {
  const [search] = useSearchParams();
  const linked = gameIdOf(search.get("game") ?? "");
  useFollowGame(useRules().games.find(({ id }) => id === linked)?.id ?? null);
  const asking = useQuestion();
  const { question, reports } = asking;
  const chart = useApi("/reports/chart", question, { refetchOnWindowFocus: false });
  const kept = new URLSearchParams({ ...Object.fromEntries(search), game: question.game });
  return (
    <>
      <PageHeader title="Reports" subtitle={`How ${useGame().label} is going.`} />
      <Tabs
        value={question.report}
        aria-label="Reports"
        scrollButtons="auto"
        allowScrollButtonsMobile
        sx={{ mb: 2.5 }}
      >
        {reports.map((id) => (
          <Tab
            key={id}
            value={id}
            label={REPORTS[id].label}
            component={Link}
            to={`/reports/${id}?${kept}`}
          />
        ))}
      </Tabs>
      <ReportControls {...asking} />
      <Loaded query={chart}>
        {(answer) => (
          <ReportView key={JSON.stringify(question)} question={question} chart={answer} />
        )}
      </Loaded>
    </>
  );
}
