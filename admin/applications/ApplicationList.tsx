import Add from "@mui/icons-material/Add";
import { Button, Tab, Tabs } from "@mui/material";
import type { ReactElement } from "react";
import { useStore } from "react-admin";
import { Link } from "react-router-dom";
import type { Application } from "../../server/features/applications/api.ts";
import {
  type Column,
  PageHeader,
  RelativeTime,
  ResourceList,
  StatusChip,
  useCan,
  useGame,
  useViewer,
} from "../kit/index.ts";
import { applicationFilters } from "./kinds.ts";

const COLUMNS: Column<Application>[] = [
  { label: "Application", sort: "title", render: (row) => row.title },
  { label: "Kind", sort: "kind", render: (row) => row.kind_label },
  { label: "Character", render: (row) => row.character_name },
  {
    label: "Status",
    sort: "status",
    phone: "badge",
    render: (row) => <StatusChip status={row.status} />,
  },
  { label: "Updated", sort: "updated_at", render: (row) => <RelativeTime at={row.updated_at} /> },
];

const PLAYER: Column<Application> = { label: "Player", render: (row) => row.author_name };

export default function ApplicationList(): ReactElement {
  const can = useCan();
  const viewer = useViewer();
  const game = useGame();
  const [whose, setWhose] = useStore<"mine" | "all">("applications.whose", "all");
  const isStaff = can("staff.view");
  const showsAll = isStaff && whose === "all";
  const apply = can("applications.submit") && (
    <Button component={Link} to="/applications/create" variant="contained" startIcon={<Add />}>
      New application
    </Button>
  );
  return (
    <>
      <PageHeader
        title={isStaff ? "Applications" : "My applications"}
        subtitle={game.label}
        actions={apply}
      />
      {isStaff && (
        <Tabs value={whose} onChange={(_event, chosen) => setWhose(chosen)} sx={{ mb: 2 }}>
          <Tab value="all" label="Everyone's" />
          <Tab value="mine" label="Mine" />
        </Tabs>
      )}
      <ResourceList
        resource="applications"
        sort={{ field: "updated_at", order: "DESC" }}
        filter={{ game: game.id, ...(!showsAll && { author_id: viewer.id }) }}
        search="Search"
        filters={applicationFilters([game])}
        columns={showsAll ? COLUMNS.toSpliced(3, 0, PLAYER) : COLUMNS}
        rowLink={({ id }) => `/applications/${id}/show`}
        empty={{
          title: `No applications in ${game.label} yet`,
          hint: "Every character begins as an application. The form checks the rules as you type.",
        }}
      />
    </>
  );
}
