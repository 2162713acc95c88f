import EventOutlined from "@mui/icons-material/EventOutlined";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { groupsOf } from "../../server/engine/groups.ts";
import type { Game } from "../../server/engine/index.ts";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButton } from "../actions/index.ts";
import {
  type Column,
  humanize,
  PageHeader,
  RelativeTime,
  ResourceList,
  useCan,
  useGame,
} from "../kit/index.ts";
import { EventChip } from "./chips.tsx";

const STATUSES = ["draft", "partly_applied", "applied", "reversed"].map((id) => ({
  id,
  label: humanize(id),
}));

const COLUMNS: Column<EventRecord>[] = [
  { label: "Name", sort: "name", render: ({ name }) => name },
  {
    label: "Status",
    sort: "status",
    phone: "badge",
    render: ({ status }) => <EventChip status={status} />,
  },
  { label: "Participants", align: "right", render: ({ participants }) => participants },
  { label: "Applied by", render: ({ applied_by_name }) => applied_by_name },
  {
    label: "Created",
    sort: "created_at",
    render: ({ created_at }) => <RelativeTime at={created_at} />,
  },
];

function isPayable({ currencies, outcomes }: Game): boolean {
  return currencies.length + outcomes.length > 0;
}

function pageOf({ id }: EventRecord): string {
  return `/events/${id}/show`;
}

export default function EventList(): ReactElement {
  const game = useGame();
  const navigate = useNavigate();
  const manages = useCan()("events.manage");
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
      <ResourceList
        resource="events"
        filter={{ game: game.id }}
        sort={{ field: "created_at", order: "DESC" }}
        search="Search by name"
        filters={manages ? [{ source: "status", label: "Status", choices: STATUSES }] : []}
        columns={COLUMNS}
        rowLink={pageOf}
        empty={{
          icon: EventOutlined,
          title: "No events yet",
          hint: manages
            ? "Make a new event, list who took part, and pay them all at once."
            : "An event appears here once staff have paid it out.",
        }}
      />
    </>
  );
}
