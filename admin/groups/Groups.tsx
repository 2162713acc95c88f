import GroupsOutlined from "@mui/icons-material/GroupsOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { TabProps } from "../characters/tab-props.ts";
import { SectionCard } from "../kit/index.ts";
import { MembershipTable } from "./MembershipTable.tsx";

/** A character's tab. */
export function Groups({ character }: TabProps): ReactElement {
  const action = character.played && (
    <Button component={Link} to="/groups">
      Find or found one
    </Button>
  );
  return (
    <SectionCard title="Groups" flush>
      <MembershipTable
        of="character_id"
        id={character.id}
        empty={{
          icon: GroupsOutlined,
          title: `${character.name} is in no group`,
          hint: "A character can be in one group of each kind.",
          action,
        }}
      />
    </SectionCard>
  );
}
