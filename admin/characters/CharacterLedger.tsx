import { Stack } from "@mui/material";
import type { ReactElement } from "react";
import { labelOf, spendableFields } from "../../server/engine/index.ts";
import type { CharacterChange } from "../../server/features/characters/api.ts";
import { type Column, RelativeTime, ResourceList, SectionCard, useApi } from "../kit/index.ts";
import { LedgerEntries } from "../ledger/LedgerEntries.tsx";
import type { TabProps } from "./tab-props.ts";
import { amountsInWords } from "./wording.ts";

function pointColumns(label: string): Column<CharacterChange>[] {
  function pointsIn({ changes }: CharacterChange): string | null {
    const line = changes.find((each) => each.label === label);
    return line ? `${line.before ?? 0} → ${line.after ?? 0}` : null;
  }
  return [
    { label: "What", render: ({ summary }) => summary },
    { label, align: "right", render: pointsIn },
    { label: "By", render: ({ actor_name }) => actor_name },
    { label: "When", render: ({ created_at }) => <RelativeTime at={created_at} /> },
  ];
}

/** Points that are kept on the sheet, and so have no entries in the ledger. */
function Points({
  character,
  id,
  label,
}: Pick<TabProps, "character"> & { id: string; label: string }): ReactElement | null {
  const filter = { character_id: character.id, spends: id };
  const everSpent = useApi("/character_changes", { filter, range: [0, 0] }).data?.length;
  const left = Number(character.sheet[id] ?? 0);
  if (!left && !everSpent) return null;
  return (
    <SectionCard title={label} subtitle={`${left} left.`} flush>
      <ResourceList
        embedded
        resource="character_changes"
        sort={{ field: "id", order: "DESC" }}
        filter={filter}
        columns={pointColumns(label)}
        empty={{ title: "None spent yet", hint: "Whatever they pay for will be listed here." }}
      />
    </SectionCard>
  );
}

export function CharacterLedger({ game, character }: TabProps): ReactElement {
  return (
    <Stack spacing={2}>
      {game.currencies.length > 0 && (
        <SectionCard
          title="Ledger"
          subtitle={`It adds up to ${amountsInWords(game, character.balances)}.`}
          flush
        >
          <LedgerEntries game={game} characterId={character.id} />
        </SectionCard>
      )}
      {spendableFields(game).map((field) => (
        <Points
          key={field.id}
          character={character}
          id={field.id}
          label={labelOf(field, field.id)}
        />
      ))}
    </Stack>
  );
}
