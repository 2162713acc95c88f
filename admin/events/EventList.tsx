import EventOutlined from "@mui/icons-material/EventOutlined";
import type { ReactElement } from "react";
import { SearchInput, SelectInput, useCanAccess } from "react-admin";
import { useNavigate } from "react-router-dom";
import { groupsOf } from "../../server/engine/groups.ts";
import type { Game } from "../../server/engine/index.ts";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButton } from "../actions/index.ts";
import { needs, PageHeader, RelativeTime, useGame } from "../kit/index.ts";
import { Column, choicesFrom, ListFrame, Table } from "../lists/index.ts";
import { EventChip } from "./chips.tsx";

const STATUSES = choicesFrom(["draft", "partly_applied", "applied", "reversed"]);

const SEARCH = <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />;
const STATUS = (
  <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />
);

const Col = Column<EventRecord>;

function isPayable({ currencies, outcomes }: Game): boolean {
  return currencies.length + outcomes.length > 0;
}

function pageOf({ id }: EventRecord): string {
  return `/events/${id}/show`;
}

export default function EventList(): ReactElement {
  const game = useGame();
  const navigate = useNavigate();
  const { canAccess: manages } = useCanAccess(needs("events.manage"));
  return (
    <>
      <PageHeader
        title="Events"
        subtitle="Who took part, and what each came away with."
        actions={[...groupsOf(game).filter(isPayable), game].map((kind) => (
          <ActionButton
            key={kind.id}
            resource="events"
            name="create"
            fixed={{ game: kind.id }}
            {...(kind.group && {
              label: `New ${kind.label} event`,
              button: { variant: "outlined" },
            })}
            success={false}
            onDone={(event) => navigate(pageOf(event))}
          />
        ))}
      />
      <ListFrame
        resource="events"
        sort={{ field: "created_at", order: "DESC" }}
        filter={{ game: game.id }}
        filters={manages ? [SEARCH, STATUS] : [SEARCH]}
      >
        <Table
          empty={{
            icon: EventOutlined,
            title: "No events yet",
            hint: manages
              ? "Make a new event, list who took part, and pay them all at once."
              : "An event appears here once staff have paid it out.",
          }}
        >
          <Col label="Name" source="name" render={({ name }) => name} to={pageOf} />
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={({ status }) => <EventChip status={status} />}
          />
          <Col label="Participants" align="right" render={({ participants }) => participants} />
          <Col label="Applied by" render={({ applied_by_name }) => applied_by_name} />
          <Col
            label="Created"
            source="created_at"
            render={({ created_at }) => <RelativeTime at={created_at} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
