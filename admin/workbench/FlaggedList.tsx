import TaskAlt from "@mui/icons-material/TaskAlt";
import type { ReactElement } from "react";
import { SearchInput } from "react-admin";
import { findGame } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { useRules } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { WorkbenchHeader } from "./WorkbenchHeader.tsx";

const Col = Column<CharacterRecord>;

export default function FlaggedList(): ReactElement {
  const { games } = useRules();
  return (
    <>
      <WorkbenchHeader />
      <ListFrame
        resource="characters"
        sort={{ field: "name", order: "ASC" }}
        filter={{ flagged: true, is_group: [true, false] }}
        storeKey="flagged"
        filters={[<SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />]}
      >
        <Table
          empty={{
            icon: TaskAlt,
            title: "Every sheet fits the live rules",
            hint: "A sheet that newer rules forbid keeps working, and is listed here until it is corrected.",
          }}
        >
          <Col
            label="Character"
            source="name"
            render={({ name }) => name}
            to={({ id }) => `/characters/${id}/show`}
          />
          <Col label="Player" source="owner_name" render={({ owner_name }) => owner_name} />
          <Col label="Game" source="game" render={({ game }) => findGame({ games }, game)?.label} />
          <Col label="What the live rules forbid" render={({ problems }) => problems?.join(" ")} />
        </Table>
      </ListFrame>
    </>
  );
}
