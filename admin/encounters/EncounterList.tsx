import ShieldOutlined from "@mui/icons-material/ShieldOutlined";
import { Box } from "@mui/material";
import type { ReactElement } from "react";
import { SearchInput, SelectInput, useCanAccess } from "react-admin";
import { useNavigate } from "react-router-dom";
import { risksOf } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import type { Encounter } from "../../server/features/encounters/api.ts";
import { ActionButton, useAction } from "../actions/index.ts";
import { needs, PageHeader, RelativeTime, useGame, useViewer } from "../kit/index.ts";
import { Column, choicesFrom, ListFrame, Table } from "../lists/index.ts";
import { ProgressChip, RiskChip, waitText } from "./chips.tsx";
import { merged, riskForm } from "./forms.ts";
import { RiskFields } from "./RiskFields.tsx";

const NAMES_SHOWN = 4;
const STATUSES = choicesFrom(["draft", "active", "completed", "cancelled"]);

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

const Col = Column<Encounter>;

function NewEncounter({ game }: { game: Game }): ReactElement {
  const navigate = useNavigate();
  const manages = useCanAccess(needs("encounters.manage")).canAccess === true;
  const { description } = useAction("encounters", "create");
  return (
    <ActionButton
      resource="encounters"
      name="create"
      button={{ variant: "contained" }}
      schema={merged(description?.input, riskForm(game, manages))}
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
    <ListFrame
      resource="encounters"
      sort={{ field: "updated_at", order: "DESC" }}
      filter={{ game: game.id }}
      filters={[
        <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />,
        <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />,
        <SelectInput key="risk" source="risk" label="Risk" choices={risksOf(game)} />,
        <SelectInput
          key="owner_id"
          source="owner_id"
          label="Whose"
          choices={[{ id: viewer.id, label: "My characters'" }]}
        />,
      ]}
    >
      <Table
        empty={{
          icon: ShieldOutlined,
          title: "No encounters yet",
          hint: "Draft one, have everyone join it, and start. The server rolls the dice and does the sums.",
        }}
      >
        <Col
          label="Name"
          source="name"
          render={({ name }) => <b>{name}</b>}
          to={({ id }) => `/encounters/${id}/show`}
        />
        <Col
          label="Status"
          source="status"
          phone="badge"
          render={(row) => <ProgressChip encounter={row} />}
        />
        <Col label="Risk" render={(row) => <RiskChip encounter={row} />} />
        <Col label="Actors" render={cast} />
        <Col
          label="Waiting for"
          render={(row) => row.awaited.length > 0 && <Awaited encounter={row} />}
        />
        <Col
          label="Last move"
          source="updated_at"
          render={(row) => <RelativeTime at={row.updated_at} />}
        />
      </Table>
    </ListFrame>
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
