import { Stack } from "@mui/material";
import type { ReactElement } from "react";
import { labelOf, spendableFields } from "../../server/engine/index.ts";
import type { CharacterChange } from "../../server/features/characters/api.ts";
import { RelativeTime, SectionCard, useApi } from "../kit/index.ts";
import { LedgerEntries } from "../ledger/LedgerEntries.tsx";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { amountsInWords } from "../sheet/wording.ts";
import type { TabProps } from "./tab-props.ts";

const Col = Column<CharacterChange>;

function pointsIn({ changes }: CharacterChange, label: string): string | null {
  const line = changes.find((each) => each.label === label);
  return line ? `${line.before ?? 0} → ${line.after ?? 0}` : null;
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
      <ListFrame
        embedded
        resource="character_changes"
        sort={{ field: "id", order: "DESC" }}
        filter={filter}
      >
        <Table
          empty={{ title: "None spent yet", hint: "Whatever they pay for will be listed here." }}
        >
          <Col label="What" render={({ summary }) => summary} />
          <Col label={label} align="right" render={(change) => pointsIn(change, label)} />
          <Col label="By" render={({ actor_name }) => actor_name} />
          <Col label="When" render={({ created_at }) => <RelativeTime at={created_at} />} />
        </Table>
      </ListFrame>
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
