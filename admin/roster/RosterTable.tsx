import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { Box } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { useCanAccess, useListContext } from "react-admin";
import { describeValue, type Game, member, type Value } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { BulkActions } from "../characters/BulkActions.tsx";
import { NameAvatar, needs, StatusChip, useApi, useViewer } from "../kit/index.ts";
import { Column, Table } from "../lists/index.ts";
import { characterLink } from "../sheet/links.ts";
import { epithetOf } from "../sheet/wording.ts";
import { columnsKeyOf, type ShownColumn, usuallyHidden } from "./columns.ts";

interface Props {
  game: Game;
  columns: ShownColumn[];
  shown: string[];
}

const LONGEST_CELL = 120;

const Col = Column<CharacterRecord>;

function Name({ game, character }: { game: Game; character: CharacterRecord }): ReactElement {
  return (
    <Box
      component="span"
      sx={{ display: "inline-flex", alignItems: "center", gap: 1.25, minWidth: { sm: 160 } }}
    >
      <NameAvatar name={character.name} portraitId={character.portrait_id} size={30} />
      <span>
        {character.name}
        <Box
          component="span"
          sx={{ display: "block", typography: "caption", color: "text.secondary" }}
        >
          {epithetOf(game, character)}
        </Box>
      </span>
    </Box>
  );
}

function Standing({ status, flagged }: CharacterRecord): ReactElement {
  return (
    <>
      <StatusChip status={status} /> {flagged && <StatusChip label="Flagged" tone="warning" />}
    </>
  );
}

export function RosterTable({ game, columns, shown }: Props): ReactElement {
  const viewer = useViewer();
  const { data = [], selectedIds, onUnselectItems } = useListContext<CharacterRecord>();
  const { canAccess: corrects } = useCanAccess(needs("characters.correct"));
  const { canAccess: referees } = useCanAccess(needs("encounters.manage"));
  const hasBulk =
    (corrects && game.corrections.length > 0) || (referees && game.moves.some(({ bulk }) => bulk));
  const showsActivity = columns.some(
    ({ path, source }) => path[0] === "activity" && shown.includes(source),
  );
  const activities = useApi(
    "/roster/activity",
    { ids: data.map(({ id }) => id) },
    { enabled: showsActivity && data.length > 0 },
  ).data;

  function cell({ field, path }: ShownColumn, character: CharacterRecord): ReactNode {
    const { sheet, derived, balances } = character;
    const known = { sheet, derived, balances, activity: activities?.[character.id] };
    const text = describeValue(game, field, path.reduce<Value>(member, known), sheet);
    return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text || null;
  }
  return (
    <Table
      selectsAll
      storeKey={columnsKeyOf(game)}
      hiddenColumns={usuallyHidden(columns)}
      bulkActions={
        hasBulk && <BulkActions game={game} ids={selectedIds} onDone={() => onUnselectItems()} />
      }
      empty={{
        icon: BadgeOutlined,
        title: `${game.label} has no characters yet`,
        hint: "A character appears here once its application is approved, or when staff create it.",
      }}
    >
      <Col
        label="Character"
        source="name"
        to={(character) => characterLink(character)}
        render={(character) => <Name game={game} character={character} />}
      />
      <Col
        label="Player"
        source="owner_name"
        render={({ owner_id, owner_name }) => (owner_id === viewer.id ? <b>You</b> : owner_name)}
      />
      {columns
        .filter(({ source }) => source !== "name")
        .map((column) => (
          <Col
            key={column.source}
            label={column.label}
            source={column.source}
            disableSort={!column.isOpen}
            align={column.field.type === "number" ? "right" : undefined}
            render={(character) => cell(column, character)}
          />
        ))}
      <Col
        label="Status"
        source="status"
        phone="badge"
        render={(character) => <Standing {...character} />}
      />
    </Table>
  );
}
