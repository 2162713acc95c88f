import type { ReactElement } from "react";
import { CardGrid, PageHeader, Slot, useViewer } from "../kit/index.ts";
import { PasswordCard } from "./PasswordCard.tsx";
import { TokensCard } from "./TokensCard.tsx";

export default function AccountPage(): ReactElement {
  const { name, role_label } = useViewer();
  return (
    <>
      <PageHeader title="My account" subtitle={`${name} · ${role_label}`} />
      <CardGrid min={440}>
        <PasswordCard />
        <TokensCard />
        <Slot name="accountCards" />
      </CardGrid>
    </>
  );
}
