import type { ReactElement } from "react";
import { SectionCard } from "../kit/index.ts";
import { LedgerEntries } from "../ledger/LedgerEntries.tsx";
import type { TabProps } from "./tab-props.ts";
import { amountsInWords } from "./wording.ts";

export function CharacterLedger({ game, character }: TabProps): ReactElement {
  return (
    <SectionCard
      title="Ledger"
      subtitle={`It adds up to ${amountsInWords(game, character.balances)}.`}
      flush
    >
      <LedgerEntries game={game} characterId={character.id} />
    </SectionCard>
  );
}
