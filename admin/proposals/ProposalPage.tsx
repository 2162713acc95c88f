import { Alert, Box, Link as MuiLink, Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Lot, Proposal } from "../../server/features/proposals/api.ts";
import { ActionButtons } from "../actions/index.ts";
import {
  CardGrid,
  Facts,
  formatDateTime,
  Loaded,
  PageHeader,
  SectionCard,
  useFollowGame,
  useRecord,
} from "../kit/index.ts";
import { characterLink } from "../sheet/links.ts";
import { ProposalChip } from "./ProposalChip.tsx";

const PROSE = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" };

function Lots({ giver, lots }: { giver: string; lots: Lot[] }): ReactElement {
  return (
    <SectionCard title={`${giver} gives`}>
      {lots.length === 0 && <Typography sx={{ color: "text.secondary" }}>Nothing</Typography>}
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none", display: "grid", gap: 1 }}>
        {lots.map(({ thing, label, amount, details }) => (
          <li key={thing}>
            <Typography variant="subtitle2" sx={PROSE}>
              {amount} × {label}
            </Typography>
            <Typography variant="body2" sx={{ color: "text.secondary", ...PROSE }}>
              {details}
            </Typography>
          </li>
        ))}
      </Box>
    </SectionCard>
  );
}

function sheetLink(id: string, name: string): ReactElement {
  return (
    <MuiLink component={Link} to={characterLink({ id })}>
      {name}
    </MuiLink>
  );
}

function ProposalView({ proposal }: { proposal: Proposal }): ReactElement {
  const { title, from_name, to_name, details, message, reason, status } = proposal;
  useFollowGame(proposal.game);
  const isOver = !["open", "agreed", "done"].includes(status);
  // What another step of the way would have offered is only noise here.
  const actions = proposal.actions.filter(
    ({ name, blocked }) => !blocked || (status === "agreed" && name === "approve"),
  );
  return (
    <>
      <PageHeader
        title={`${title}: ${from_name} to ${to_name}`}
        badge={<ProposalChip proposal={proposal} />}
        back={{ to: "/proposals", label: "Proposals" }}
        actions={<ActionButtons resource="proposals" record={{ ...proposal, actions }} />}
      />
      <Stack spacing={2}>
        {isOver && reason && (
          <Alert severity="info" sx={PROSE}>
            {reason}
          </Alert>
        )}
        {proposal.kind === "trade" && (
          <CardGrid min={280}>
            <Lots giver={from_name} lots={proposal.gives} />
            <Lots giver={to_name} lots={proposal.gets} />
          </CardGrid>
        )}
        <SectionCard title="Details">
          {message && (
            <Typography sx={{ mb: 2, fontStyle: "italic", ...PROSE }}>“{message}”</Typography>
          )}
          <Facts
            facts={{
              ...Object.fromEntries(details.map(({ label, value }) => [label, value])),
              From: sheetLink(proposal.from_id, from_name),
              To: sheetLink(proposal.to_id, to_name),
              "Proposed by": proposal.author_name,
              When: formatDateTime(proposal.created_at),
            }}
          />
        </SectionCard>
      </Stack>
    </>
  );
}

export default function ProposalPage(): ReactElement {
  return (
    <Loaded query={useRecord("proposals")}>
      {(proposal) => <ProposalView proposal={proposal} />}
    </Loaded>
  );
}
