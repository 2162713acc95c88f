import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import { SearchInput, SelectInput } from "react-admin";
import type { Scene, SceneStatus as Status } from "../../server/features/scenes/api.ts";
import { RelativeTime, useGame } from "../kit/index.ts";
import { Column, choicesFrom, ListFrame, RecordFilter, Table } from "../lists/index.ts";
import { SceneStatus } from "./SceneStatus.tsx";
import { ScenesHeader } from "./ScenesHeader.tsx";
import { ThisWeek } from "./ThisWeek.tsx";
import { castOf, formatDate } from "./words.ts";

const STATUSES: Status[] = ["pending", "approved", "rejected", "withdrawn"];

const TWO_LINES = {
  display: "-webkit-box",
  WebkitBoxOrient: "vertical",
  WebkitLineClamp: 2,
  overflow: "hidden",
  overflowWrap: "anywhere",
  maxWidth: 460,
  color: "text.secondary",
};

const Col = Column<Scene>;

export default function SceneList(): ReactElement {
  const game = useGame();
  return (
    <>
      <ScenesHeader tab="all" />
      <ThisWeek game={game} />
      <ListFrame
        resource="scenes"
        sort={{ field: "played_at", order: "DESC" }}
        filter={{ game: game.id }}
        filters={[
          <SearchInput key="q" source="q" placeholder="Search the summaries" alwaysOn />,
          <SelectInput
            key="status"
            source="status"
            label="Status"
            choices={choicesFrom(STATUSES)}
            alwaysOn
          />,
          <RecordFilter
            key="character_id"
            source="character_id"
            label="Character"
            reference="characters"
            filter={{ game: game.id }}
            alwaysOn
          />,
        ]}
      >
        <Table
          empty={{
            title: "No scenes yet",
            hint: "Play one on Discord with another player, then submit its link here.",
          }}
        >
          <Col label="Characters" render={castOf} to={({ id }) => `/scenes/${id}/show`} />
          <Col
            label="Summary"
            phone="hidden"
            render={({ summary }) => (
              <Typography variant="body2" sx={TWO_LINES}>
                {summary}
              </Typography>
            )}
          />
          <Col
            label="Played"
            source="played_at"
            render={({ played_on, played_at }) =>
              played_on ? formatDate(played_on) : <RelativeTime at={played_at} />
            }
          />
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={(scene) => <SceneStatus scene={scene} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
