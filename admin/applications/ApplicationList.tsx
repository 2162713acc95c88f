import Add from "@mui/icons-material/Add";
import { Button, Tab, Tabs } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess, useStore } from "react-admin";
import { Link } from "react-router-dom";
import type { Application } from "../../server/features/applications/api.ts";
import { TurnChip } from "../comments/TurnChip.tsx";
import { needs, PageHeader, RelativeTime, StatusChip, useGame, useViewer } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { applicationFilters } from "./filters.tsx";

const Col = Column<Application>;

export default function ApplicationList(): ReactElement {
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const { canAccess: applies } = useCanAccess(needs("applications.submit"));
  const viewer = useViewer();
  const game = useGame();
  const [whose, setWhose] = useStore<"mine" | "all">("applications.whose", "all");
  const showsAll = isStaff && whose === "all";
  const apply = applies && (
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
      <ListFrame
        resource="applications"
        sort={{ field: "updated_at", order: "DESC" }}
        filter={{ game: game.id, ...(!showsAll && { author_id: viewer.id }) }}
        filters={applicationFilters([game])}
      >
        <Table
          empty={{
            title: `No applications in ${game.label} yet`,
            hint: "Every character begins as an application. The form checks the rules as you type.",
          }}
        >
          <Col
            label="Application"
            source="title"
            render={(row) => row.title}
            to={({ id }) => `/applications/${id}/show`}
          />
          <Col label="Kind" source="kind" render={(row) => row.kind_label} />
          <Col label="Character" render={(row) => row.character_name} />
          {showsAll && <Col label="Player" render={(row) => row.author_name} />}
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={(row) => (
              <>
                <StatusChip status={row.status} /> <TurnChip turn={row.turn} />
              </>
            )}
          />
          <Col
            label="Updated"
            source="updated_at"
            render={(row) => <RelativeTime at={row.updated_at} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
