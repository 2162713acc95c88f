import Add from "@mui/icons-material/Add";
import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useSearchParams } from "react-router-dom";
import type { Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import {
  type Column,
  humanize,
  type ListFilter,
  NameAvatar,
  PageHeader,
  ResourceList,
  StatusChip,
  useCan,
  useFollowGame,
  useGame,
  useViewer,
} from "../kit/index.ts";
import { ApplyButton } from "./ApplyButton.tsx";
import { BulkActions } from "./BulkActions.tsx";
import { characterLink } from "./links.ts";
import { epithetOf } from "./wording.ts";

const STATUSES = ["active", "retired", "dead"].map((id) => ({ id, label: humanize(id) }));

function columnsOf(game: Game, viewerId: string, isStaff: boolean): Column<CharacterRecord>[] {
  return [
    {
      label: "Character",
      sort: "name",
      render: (character) => (
        <Box component="span" sx={{ display: "inline-flex", alignItems: "center", gap: 1.25 }}>
          <NameAvatar name={character.name} size={30} />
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
      ),
    },
    {
      label: "Player",
      sort: "owner_name",
      render: ({ owner_id, owner_name }) => (owner_id === viewerId ? <b>You</b> : owner_name),
    },
    ...game.currencies.map(
      ({ id, label, visibility }): Column<CharacterRecord> => ({
        label,
        sort: isStaff && visibility !== "staff_only" ? `balances.${id}` : undefined,
        align: "right",
        render: ({ balances }) => balances[id] ?? null,
      }),
    ),
    {
      label: "Status",
      sort: "status",
      phone: "badge",
      render: ({ status, flagged }) => (
        <>
          <StatusChip status={status} /> {flagged && <StatusChip label="Flagged" tone="warning" />}
        </>
      ),
    },
  ];
}

export default function CharacterList(): ReactElement {
  useFollowGame(useSearchParams()[0].get("game"));
  const [game, can, viewer] = [useGame(), useCan(), useViewer()];
  const isStaff = can("staff.view");
  const filters: ListFilter[] = [
    { source: "status", label: "Status", choices: STATUSES },
    { source: "owner_id", label: "Player", resource: "users" },
  ];
  if (isStaff) {
    filters.push({ source: "flagged", label: "Rules", choices: [{ id: true, label: "Flagged" }] });
  }
  const hasBulk =
    (can("characters.correct") && game.corrections.some(({ bulk }) => bulk)) ||
    (can("encounters.manage") && game.moves.some(({ bulk }) => bulk));
  const bulkActions = (rows: CharacterRecord[], clear: () => void): ReactElement => (
    <BulkActions game={game} ids={rows.map(({ id }) => id)} onDone={clear} />
  );
  const creation = can("characters.create") ? (
    <Button component={Link} to="/characters/create" variant="contained" startIcon={<Add />}>
      Create a character
    </Button>
  ) : (
    <ApplyButton game={game} />
  );
  return (
    <>
      <PageHeader title="Characters" subtitle={game.label} actions={creation} />
      <ResourceList
        resource="characters"
        sort={{ field: isStaff ? "name" : "mine", order: "ASC" }}
        filter={{ game: game.id }}
        search="Search by name"
        filters={filters}
        columns={columnsOf(game, viewer.id, isStaff)}
        rowLink={characterLink}
        bulkActions={hasBulk ? bulkActions : undefined}
        empty={{
          icon: BadgeOutlined,
          title: `${game.label} has no characters yet`,
          hint: "A character appears here once its application is approved, or when staff create it.",
        }}
      />
    </>
  );
}
