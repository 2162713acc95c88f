import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { PageHeader, useFollowGame, useGame } from "../kit/index.ts";
import { LedgerEntries } from "./LedgerEntries.tsx";

export default function LedgerPage(): ReactElement {
  useFollowGame(useSearchParams()[0].get("game"));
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
