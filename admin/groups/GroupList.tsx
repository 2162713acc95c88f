import GroupsOutlined from "@mui/icons-material/GroupsOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { CanAccess, SearchInput, SelectInput } from "react-admin";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import { CHARACTER_KIND, type Game, groupsOf } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { ActionButton, type FormInput, useAction } from "../actions/index.ts";
import { applyLink } from "../applications/apply/apply-link.ts";
import { needs, PageHeader, StatusChip, useFollowGame, useGame } from "../kit/index.ts";
import { Column, choicesFrom, ListFrame, Table } from "../lists/index.ts";
import { creationRules, ruleForm } from "../rule-form/index.ts";
import { characterLink } from "../sheet/links.ts";
import { amountsInWords } from "../sheet/wording.ts";

const STATUSES = choicesFrom(["active", "retired"]);

const Col = Column<CharacterRecord>;

function FoundButtons({ game, kind }: { game: Game; kind: Game }): ReactElement {
  const navigate = useNavigate();
  const { character_id = {} } = useAction("characters", "create_group").fields;
  const before = { properties: { character_id }, required: ["character_id"] };
  return (
    <>
      <ActionButton
        resource="characters"
        name="create_group"
        label={`Create a ${kind.label}`}
        button={{ variant: "outlined" }}
        fixed={{ game: kind.id }}
        {...ruleForm(creationRules(kind), { before })}
        references={{ characters: { game: game.id, status: "active" } }}
        transform={({
          character_id: founder,
          ...sheet
        }): FormInput<"characters", "create_group"> => ({ character_id: founder, sheet })}
        errorPrefix="sheet"
        width="md"
        onDone={(group) => navigate(characterLink(group))}
      />
      <CanAccess {...needs("applications.submit")}>
        <Button
          component={Link}
          variant="contained"
          to={applyLink({ game: kind.id, kind: CHARACTER_KIND })}
        >
          Apply for a {kind.label}
        </Button>
      </CanAccess>
    </>
  );
}

export default function GroupList(): ReactElement {
  useFollowGame(useSearchParams()[0].get("game"));
  const game = useGame();
  const kinds = groupsOf(game);
  const kindOf = ({ game }: CharacterRecord): Game => kinds.find(({ id }) => id === game) as Game;
  const open = kinds.filter(({ group }) => !group?.retired);
  return (
    <>
      <PageHeader
        title="Groups"
        subtitle={open.map(({ label, description }) => description ?? label).join(" ")}
        actions={open.map((kind) => <FoundButtons key={kind.id} game={game} kind={kind} />)}
      />
      <ListFrame
        key={game.id}
        resource="characters"
        storeKey="groups"
        sort={{ field: "name", order: "ASC" }}
        filter={{ in_game: game.id, is_group: true }}
        filters={[
          <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />,
          <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />,
        ]}
      >
        <Table
          empty={{
            icon: GroupsOutlined,
            title: `${game.label} has no groups yet`,
            hint: "A player applies for one with a character, who then invites the others.",
          }}
        >
          <Col label="Name" source="name" render={({ name }) => name} to={characterLink} />
          <Col label="Kind" source="game" render={(group) => kindOf(group).label} />
          <Col label="Holds" render={(group) => amountsInWords(kindOf(group), group.balances)} />
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={({ status, flagged }) => (
              <>
                <StatusChip status={status} />{" "}
                {flagged && <StatusChip label="Flagged" tone="warning" />}
              </>
            )}
          />
        </Table>
      </ListFrame>
    </>
  );
}
