import PetsOutlined from "@mui/icons-material/PetsOutlined";
import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { StatBlock } from "../../server/features/bestiary/api.ts";
import { type Column, PageHeader, RelativeTime, ResourceList, useGame } from "../kit/index.ts";
import { StatBlockButton } from "./StatBlockButton.tsx";

const COLUMNS: Column<StatBlock>[] = [
  { label: "Name", sort: "name", render: ({ name }) => <b>{name}</b> },
  {
    label: "Notes",
    phone: "hidden",
    render: ({ notes }) => (
      <Typography noWrap variant="body2" sx={{ maxWidth: 420, color: "text.secondary" }}>
        {notes}
      </Typography>
    ),
  },
  {
    label: "Changed",
    sort: "updated_at",
    render: ({ updated_at }) => <RelativeTime at={updated_at} />,
  },
];

export default function BestiaryList(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader
        title="Bestiary"
        subtitle="Stat blocks for NPCs. Players never see these numbers, and nor do you while your character faces one."
        actions={<StatBlockButton game={game} />}
      />
      <ResourceList
        resource="bestiary"
        filter={{ game: game.id }}
        sort={{ field: "name", order: "ASC" }}
        search="Search by name"
        columns={COLUMNS}
        rowLink={({ id }) => `/bestiary/${id}/show`}
        empty={{
          icon: PetsOutlined,
          title: "The bestiary is empty",
          hint: "Write a stat block once, then add it to any encounter, alone or as a pack.",
        }}
      />
    </>
  );
}
