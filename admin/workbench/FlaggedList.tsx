import TaskAlt from "@mui/icons-material/TaskAlt";
import type { ReactElement } from "react";
import { findGame } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { type Column, ResourceList, useRules } from "../kit/index.ts";
import { WorkbenchHeader } from "./WorkbenchHeader.tsx";

export default function FlaggedList(): ReactElement {
  const { games } = useRules();
  const columns: Column<CharacterRecord>[] = [
    { label: "Character", sort: "name", render: ({ name }) => name },
    { label: "Player", sort: "owner_name", render: ({ owner_name }) => owner_name },
    {
      label: "Game",
      sort: "game",
      render: ({ game }) => findGame({ games }, game)?.label,
    },
    { label: "What the live rules forbid", render: ({ problems }) => problems?.join(" ") },
  ];
  return (
    <>
      <WorkbenchHeader />
      <ResourceList
        resource="characters"
        sort={{ field: "name", order: "ASC" }}
        filter={{ flagged: true, is_group: [true, false] }}
        search="Search by name"
        columns={columns}
        rowLink={({ id }) => `/characters/${id}/show`}
        empty={{
          icon: TaskAlt,
          title: "Every sheet fits the live rules",
          hint: "A sheet that newer rules forbid keeps working, and is listed here until it is corrected.",
        }}
      />
    </>
  );
}
