import SwapHorizOutlined from "@mui/icons-material/SwapHorizOutlined";
import type { ReactElement } from "react";
import { SelectInput } from "react-admin";
import type { Proposal } from "../../server/features/proposals/api.ts";
import type { TabProps } from "../characters/tab-props.ts";
import { PageHeader, RelativeTime, SectionCard, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { ProposalChip, STATUS_CHOICES } from "./ProposalChip.tsx";

function contents({ gives, gets, details }: Proposal): string {
  const sides = [gives, gets].map((lots) =>
    lots.map(({ label, amount }) => (amount === 1 ? label : `${amount} × ${label}`)).join(", "),
  );
  return sides.filter(Boolean).join(" for ") || details.map(({ value }) => value).join(", ");
}

const Col = Column<Proposal>;

const NEWEST_FIRST = { field: "created_at", order: "DESC" } as const;

function Proposals(): ReactElement {
  return (
    <Table
      empty={{
        icon: SwapHorizOutlined,
        title: "Nothing has been proposed",
        hint: "Gifts, trades and invitations are listed here. Start one from a sheet.",
      }}
    >
      <Col label="What" render={({ title }) => title} to={({ id }) => `/proposals/${id}/show`} />
      <Col label="From" render={({ from_name }) => from_name} />
      <Col label="To" render={({ to_name }) => to_name} />
      <Col label="Details" render={contents} />
      <Col
        label="When"
        source="created_at"
        render={({ created_at }) => <RelativeTime at={created_at} />}
      />
      <Col
        label="Status"
        source="status"
        phone="badge"
        render={(proposal) => <ProposalChip proposal={proposal} />}
      />
    </Table>
  );
}

export function SheetProposals({ character }: TabProps): ReactElement {
  return (
    <SectionCard title="Proposals" flush>
      <ListFrame
        embedded
        resource="proposals"
        sort={NEWEST_FIRST}
        filter={{ character_id: character.id }}
      >
        <Proposals />
      </ListFrame>
    </SectionCard>
  );
}

export default function ProposalList(): ReactElement {
  return (
    <>
      <PageHeader
        title="Proposals"
        subtitle="Gifts, trades, invitations, and moves that need another player's yes."
      />
      <ListFrame
        resource="proposals"
        sort={NEWEST_FIRST}
        filter={{ game: useGame().id }}
        filters={[
          <SelectInput
            key="status"
            source="status"
            label="Status"
            choices={STATUS_CHOICES}
            alwaysOn
          />,
        ]}
      >
        <Proposals />
      </ListFrame>
    </>
  );
}
