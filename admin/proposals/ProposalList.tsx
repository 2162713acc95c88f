import SwapHorizOutlined from "@mui/icons-material/SwapHorizOutlined";
import type { ReactElement } from "react";
import type { Proposal } from "../../server/features/proposals/api.ts";
import type { TabProps } from "../characters/tab-props.ts";
import {
  type Column,
  PageHeader,
  RelativeTime,
  ResourceList,
  SectionCard,
  useGame,
} from "../kit/index.ts";
import { ProposalChip, STATUS_CHOICES } from "./ProposalChip.tsx";

function contents({ gives, gets, details }: Proposal): string {
  const sides = [gives, gets].map((lots) =>
    lots.map(({ label, amount }) => (amount === 1 ? label : `${amount} × ${label}`)).join(", "),
  );
  return sides.filter(Boolean).join(" for ") || details.map(({ value }) => value).join(", ");
}

const COLUMNS: Column<Proposal>[] = [
  { label: "What", render: ({ title }) => title },
  { label: "From", render: ({ from_name }) => from_name },
  { label: "To", render: ({ to_name }) => to_name },
  { label: "Details", render: contents },
  {
    label: "When",
    sort: "created_at",
    render: ({ created_at }) => <RelativeTime at={created_at} />,
  },
  {
    label: "Status",
    sort: "status",
    phone: "badge",
    render: (proposal) => <ProposalChip proposal={proposal} />,
  },
];

const LIST = {
  resource: "proposals",
  sort: { field: "created_at", order: "DESC" },
  columns: COLUMNS,
  rowLink: ({ id }: Proposal) => `/proposals/${id}/show`,
  empty: {
    icon: SwapHorizOutlined,
    title: "Nothing has been proposed",
    hint: "Gifts, trades and invitations are listed here. Start one from a sheet.",
  },
} as const;

export function SheetProposals({ character }: TabProps): ReactElement {
  return (
    <SectionCard title="Proposals" flush>
      <ResourceList {...LIST} embedded filter={{ character_id: character.id }} />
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
      <ResourceList
        {...LIST}
        filter={{ game: useGame().id }}
        filters={[{ source: "status", label: "Status", choices: STATUS_CHOICES }]}
      />
    </>
  );
}
