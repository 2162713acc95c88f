import GroupsOutlined from "@mui/icons-material/GroupsOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import { CHARACTER_KIND, type Game, groupsOf } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { ActionButton, type FormInput, useAction } from "../actions/index.ts";
import { applyLink } from "../applications/apply/apply-link.ts";
import { characterLink } from "../characters/links.ts";
import { amountsInWords } from "../characters/wording.ts";
import {
  type Column,
  humanize,
  PageHeader,
  ResourceList,
  StatusChip,
  useCan,
  useFollowGame,
  useGame,
} from "../kit/index.ts";
import { creationRules, ruleForm } from "../rule-form/index.ts";

const STATUSES = ["active", "retired"].map((id) => ({ id, label: humanize(id) }));

function columnsOf(kinds: Game[]): Column<CharacterRecord>[] {
  const kindOf = ({ game }: CharacterRecord): Game => kinds.find(({ id }) => id === game) as Game;
  return [
    { label: "Name", sort: "name", render: ({ name }) => name },
    { label: "Kind", sort: "game", render: (group) => kindOf(group).label },
    { label: "Holds", render: (group) => amountsInWords(kindOf(group), group.balances) },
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
      {useCan()("applications.submit") && (
        <Button
          component={Link}
          variant="contained"
          to={applyLink({ game: kind.id, kind: CHARACTER_KIND })}
        >
          Apply for a {kind.label}
        </Button>
      )}
    </>
  );
}

export default function GroupList(): ReactElement {
  useFollowGame(useSearchParams()[0].get("game"));
  const game = useGame();
  const kinds = groupsOf(game);
  const open = kinds.filter(({ group }) => !group?.retired);
  return (
    <>
      <PageHeader
        title="Groups"
        subtitle={open.map(({ label, description }) => description ?? label).join(" ")}
        actions={open.map((kind) => <FoundButtons key={kind.id} game={game} kind={kind} />)}
      />
      <ResourceList
        key={game.id}
        resource="characters"
        storeKey="groups"
        sort={{ field: "name", order: "ASC" }}
        filter={{ in_game: game.id, is_group: true }}
        search="Search by name"
        filters={[{ source: "status", label: "Status", choices: STATUSES }]}
        columns={columnsOf(kinds)}
        rowLink={characterLink}
        empty={{
          icon: GroupsOutlined,
          title: `${game.label} has no groups yet`,
          hint: "A player applies for one with a character, who then invites the others.",
        }}
      />
    </>
  );
}
