import PetsOutlined from "@mui/icons-material/PetsOutlined";
import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import { SearchInput } from "react-admin";
import type { StatBlock } from "../../server/features/bestiary/api.ts";
import { PageHeader, RelativeTime, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { StatBlockButton } from "./StatBlockButton.tsx";

const Col = Column<StatBlock>;

export default function BestiaryList(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader
        title="Bestiary"
        subtitle="Stat blocks for NPCs. Players never see these numbers, and nor do you while your character faces one."
        actions={<StatBlockButton game={game} />}
      />
      <ListFrame
        resource="bestiary"
        sort={{ field: "name", order: "ASC" }}
        filter={{ game: game.id }}
        filters={[<SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />]}
      >
        <Table
          empty={{
            icon: PetsOutlined,
            title: "The bestiary is empty",
            hint: "Write a stat block once, then add it to any encounter, alone or as a pack.",
          }}
        >
          <Col
            label="Name"
            source="name"
            render={({ name }) => <b>{name}</b>}
            to={({ id }) => `/bestiary/${id}/show`}
          />
          <Col
            label="Notes"
            phone="hidden"
            render={({ notes }) => (
              <Typography noWrap variant="body2" sx={{ maxWidth: 420, color: "text.secondary" }}>
                {notes}
              </Typography>
            )}
          />
          <Col
            label="Changed"
            source="updated_at"
            render={({ updated_at }) => <RelativeTime at={updated_at} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
