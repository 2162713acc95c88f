import type { ReactElement } from "react";
import { PageHeader, useGame } from "../kit/index.ts";
import { LedgerEntries } from "./LedgerEntries.tsx";

export default function LedgerPage(): ReactElement {
  return (
    <>
      <PageHeader
        title="Ledger"
        subtitle="Every point earned and spent. A mistake is reversed, and never deleted."
      />
      <LedgerEntries game={useGame()} />
    </>
  );
}
