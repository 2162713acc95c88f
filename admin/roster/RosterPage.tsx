import Add from "@mui/icons-material/Add";
import { Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import {
  CanAccess,
  ColumnsButton,
  SearchInput,
  SelectInput,
  TextInput,
  useCanAccess,
} from "react-admin";
import { Link, Navigate, useSearchParams } from "react-router-dom";
import type { Game } from "../../server/engine/index.ts";
import { ApplyButton } from "../characters/ApplyButton.tsx";
import { needs, PageHeader, useFollowGame, useGame, useRules } from "../kit/index.ts";
import { choicesFrom, ExportMenu, ListFrame, RecordFilter } from "../lists/index.ts";
import { ConditionButton } from "./ConditionButton.tsx";
import { columnsKeyOf, storeKeyOf, useColumnChoice, useColumns } from "./columns.ts";
import { RosterTable } from "./RosterTable.tsx";
import { Views } from "./Views.tsx";

const STATUSES = choicesFrom(["active", "retired", "dead"]);
const FILTERS = [
  <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />,
  <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />,
  <RecordFilter key="owner_id" source="owner_id" label="Player" reference="users" />,
  <TextInput key="where" source="where" label="Conditions, as a formula" />,
];
const FLAGGED = (
  <SelectInput
    key="flagged"
    source="flagged"
    label="Rules"
    choices={[{ id: true, label: "Flagged" }]}
  />
);

function Roster({ game }: { game: Game }): ReactElement {
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const columns = useColumns(game);
  const { shown, show } = useColumnChoice(game, columns);
  const actions = (
    <>
      <ConditionButton
        game={game}
        columns={columns}
        onAdded={({ source }) => show([...shown, source])}
      />
      <ColumnsButton storeKey={columnsKeyOf(game)} size="medium" />
      <ExportMenu resource="characters" />
    </>
  );
  return (
    <ListFrame
      resource="characters"
      storeKey={storeKeyOf(game)}
      sort={{ field: isStaff ? "name" : "mine", order: "ASC" }}
      filter={{ game: game.id }}
      filters={isStaff ? [...FILTERS, FLAGGED] : FILTERS}
      actions={actions}
    >
      <Views game={game} shown={shown} />
      <RosterTable game={game} columns={columns} shown={shown} />
    </ListFrame>
  );
}

export default function RosterPage(): ReactElement {
  const [search] = useSearchParams();
  const linked = search.get("game");
  useFollowGame(linked);
  const game = useGame();
  const isArriving = useRules().games.some(({ id }) => id === linked && id !== game.id);
  const [listed, setListed] = useState(game.id);
  if (game.id !== listed) {
    // One game's conditions mean nothing in another, so a switch leaves them behind.
    if (search.size > 0 && linked !== game.id) return <Navigate replace to="/characters" />;
    setListed(game.id);
  }
  const creation = (
    <CanAccess {...needs("characters.create")} accessDenied={<ApplyButton game={game} />}>
      <Button component={Link} to="/characters/create" variant="contained" startIcon={<Add />}>
        Create a character
      </Button>
    </CanAccess>
  );
  return (
    <>
      <PageHeader title="Characters" subtitle={game.label} actions={creation} />
      {!isArriving && <Roster key={game.id} game={game} />}
    </>
  );
}
