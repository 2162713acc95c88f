import ShieldOutlined from "@mui/icons-material/ShieldOutlined";
import { Box } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { risksOf } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import type { Encounter } from "../../server/features/encounters/api.ts";
import { ActionButton, useAction } from "../actions/index.ts";
import {
  type Column,
  humanize,
  PageHeader,
  RelativeTime,
  ResourceList,
  useCan,
  useGame,
  useViewer,
} from "../kit/index.ts";
import { ProgressChip, RiskChip, waitText } from "./chips.tsx";
import { merged, riskForm } from "./forms.ts";
import { RiskFields } from "./RiskFields.tsx";

const NAMES_SHOWN = 4;
const STATUSES = ["draft", "active", "completed", "cancelled"].map((id) => ({
  id,
  label: humanize(id),
}));

function cast({ actors }: Encounter): string {
  const names = actors.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const more = actors.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function Awaited({ encounter }: { encounter: Encounter }): ReactElement[] {
  return encounter.awaited.slice(0, 1).map((wait) => (
    <Box
      key={wait.what}
      component="span"
      sx={wait.yours ? { color: "primary.main", fontWeight: 650 } : undefined}
    >
      {waitText(encounter, wait)}
    </Box>
  ));
}

const COLUMNS: Column<Encounter>[] = [
  { label: "Name", sort: "name", render: ({ name }) => <b>{name}</b> },
  {
    label: "Status",
    sort: "status",
    phone: "badge",
    render: (row) => <ProgressChip encounter={row} />,
  },
  { label: "Risk", render: (row) => <RiskChip encounter={row} /> },
  { label: "Actors", render: cast },
  { label: "Waiting for", render: (row) => row.awaited.length > 0 && <Awaited encounter={row} /> },
  { label: "Last move", sort: "updated_at", render: (row) => <RelativeTime at={row.updated_at} /> },
];

function NewEncounter({ game }: { game: Game }): ReactElement {
  const navigate = useNavigate();
  const { description } = useAction("encounters", "create");
  return (
    <ActionButton
      resource="encounters"
      name="create"
      button={{ variant: "contained" }}
      schema={merged(description?.input, riskForm(game, useCan()("encounters.manage")))}
      fixed={{ game: game.id }}
      body={<RiskFields game={game} />}
      success={false}
      onDone={({ id }) => navigate(`/encounters/${id}/show`)}
    />
  );
}

function Encounters({ game }: { game: Game }): ReactElement {
  const viewer = useViewer();
  return (
    <ResourceList
      resource="encounters"
      filter={{ game: game.id }}
      sort={{ field: "updated_at", order: "DESC" }}
      search="Search by name"
      filters={[
        { source: "status", label: "Status", choices: STATUSES },
        { source: "risk", label: "Risk", choices: risksOf(game) },
        {
          source: "owner_id",
          label: "Whose",
          choices: [{ id: viewer.id, label: "My characters'" }],
        },
      ]}
      columns={COLUMNS}
      rowLink={({ id }) => `/encounters/${id}/show`}
      empty={{
        icon: ShieldOutlined,
        title: "No encounters yet",
        hint: "Draft one, have everyone join it, and start. The server rolls the dice and does the sums.",
      }}
    />
  );
}

export default function EncounterList(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader title="Encounters" actions={<NewEncounter game={game} />} />
      <Encounters game={game} />
    </>
  );
}
