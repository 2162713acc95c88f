import EventOutlined from "@mui/icons-material/EventOutlined";
import type { ReactElement } from "react";
import { SearchInput, SelectInput, useCanAccess } from "react-admin";
import { useNavigate } from "react-router-dom";
import { groupsOf } from "../../server/engine/groups.ts";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButton } from "../actions/index.ts";
import { needs, PageHeader, RelativeTime, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { EventChip, STATUS_LABELS } from "./chips.tsx";
import { isPayable } from "./payable.ts";
import UpcomingEvents from "./UpcomingEvents.tsx";

const STATUSES = Object.entries(STATUS_LABELS).map(([id, label]) => ({ id, label }));

const SEARCH = <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />;
const STATUS = (
  <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />
);

const Col = Column<EventRecord>;

function pageOf({ id }: EventRecord): string {
  return `/events/${id}/show`;
}

/** An event that was never announced counts from when it was made. */
function timeOf({ stage, starts_at, created_at }: EventRecord): string {
  return stage === "unannounced" ? created_at : (starts_at ?? created_at);
}

export default function EventList(): ReactElement {
  const game = useGame();
  const navigate = useNavigate();
  const { canAccess: manages } = useCanAccess(needs("events.manage"));
  return (
    <>
      <PageHeader
        title="Events"
        subtitle="What is coming, who took part, and what each came away with."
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
      <UpcomingEvents game={game.id} />
      <ListFrame
        resource="events"
        sort={{ field: "starts_at", order: "DESC" }}
        filter={{ game: game.id, upcoming: false }}
        filters={manages ? [SEARCH, STATUS] : [SEARCH]}
      >
        <Table
          empty={{
            icon: EventOutlined,
            title: "No past events yet",
            hint: manages
              ? "Make a new event. Announce it and take sign-ups, or just list who took part and pay them."
              : "An event appears here once it has started, or staff have paid it out.",
          }}
        >
          <Col label="Name" source="name" render={({ name }) => name} to={pageOf} />
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={(event) => <EventChip event={event} />}
          />
          <Col label="Participants" align="right" render={({ participants }) => participants} />
          <Col label="Paid by" render={({ applied_by_name }) => applied_by_name} />
          <Col
            label="When"
            source="starts_at"
            render={(event) => <RelativeTime at={timeOf(event)} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
