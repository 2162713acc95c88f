import { Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { statBlockFields } from "../../server/engine/encounters/index.ts";
import type { StatBlock } from "../../server/features/bestiary/api.ts";
import { ActionButton } from "../actions/index.ts";
import {
  Loaded,
  PageHeader,
  SectionCard,
  useFollowGame,
  useGame,
  useRecord,
} from "../kit/index.ts";
import { ValuesView } from "../sheet/index.ts";
import { StatBlockButton } from "./StatBlockButton.tsx";

function StatBlockView({ block }: { block: StatBlock }): ReactElement {
  const game = useGame(block.game);
  useFollowGame(game.id);
  const navigate = useNavigate();
  const { name: _name, ...fields } = statBlockFields(game);
  return (
    <>
      <PageHeader
        title={block.name}
        back={{ to: "/bestiary", label: "Bestiary" }}
        actions={
          <>
            <StatBlockButton game={game} record={block} />
            <StatBlockButton game={game} copyOf={block} />
            <ActionButton
              resource="bestiary"
              name="delete"
              record={block}
              onDone={() => navigate("/bestiary")}
            />
          </>
        }
      />
      <Stack spacing={2}>
        <SectionCard title="Stat block">
          <ValuesView game={game} fields={fields} values={block.sheet} />
        </SectionCard>
        {block.notes && (
          <SectionCard title="Notes">
            <Typography sx={{ whiteSpace: "pre-wrap" }}>{block.notes}</Typography>
          </SectionCard>
        )}
      </Stack>
    </>
  );
}

export default function StatBlockPage(): ReactElement {
  return (
    <Loaded query={useRecord("bestiary")}>{(block) => <StatBlockView block={block} />}</Loaded>
  );
}
