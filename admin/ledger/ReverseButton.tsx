import { Alert, Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { ReversalOutlook, ReversalStep } from "../../server/features/characters/api.ts";
import { ActionDialog, type ActionRecord, GuardedButton } from "../actions/index.ts";
import { Loaded, Modal, RelativeTime, useApi } from "../kit/index.ts";

interface Props {
  resource: "ledger" | "character_changes";
  record: ActionRecord & { summary: string };
  changeId: number;
}

function Steps({ steps }: { steps: ReversalStep[] }): ReactElement {
  return (
    <Box component="ul" sx={{ mt: 0.5, mb: 0, pl: 2.5 }}>
      {steps.map(({ id, summary, created_at }) => (
        <li key={id}>
          <b>{summary}</b>, <RelativeTime at={created_at} />
        </li>
      ))}
    </Box>
  );
}

function Consequences({ together, obstacles, chain }: ReversalOutlook): ReactElement {
  return (
    <Box sx={{ display: "grid", gap: 1.5 }}>
      The original stays in the history, linked to its reversal. What was paid is refunded.
      {together.length > 1 && (
        <Alert severity="info">
          These are only ever reversed together:
          <Steps steps={together} />
        </Alert>
      )}
      {chain?.length ? (
        <Alert severity="warning">
          It cannot be reversed alone. {obstacles.join(" ")} So these are reversed with it:
          <Steps steps={chain} />
        </Alert>
      ) : null}
    </Box>
  );
}

function ReverseDialog({
  resource,
  record,
  changeId,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  // Asked once as the dialog opens, and not again after the reversal, when it would be refused.
  const query = useApi(
    "/character_changes/{id}/reversal",
    { id: changeId },
    {
      gcTime: 0,
      staleTime: "static",
    },
  );
  const title = `Reverse: ${record.summary}`;
  if (!query.data?.chain) {
    return (
      <Modal title={title} onClose={onClose}>
        <Loaded query={query}>
          {({ obstacles }) => (
            <Alert severity="error">
              {obstacles.join(" ")} No later change can be reversed to clear the way, so use a
              correction.
            </Alert>
          )}
        </Loaded>
      </Modal>
    );
  }
  const { together, chain } = query.data;
  return (
    <ActionDialog
      resource={resource}
      name="reverse"
      record={record}
      title={title}
      label={chain.length > 0 ? `Reverse all ${together.length + chain.length}` : "Reverse"}
      description={<Consequences {...query.data} />}
      fixed={{ chain: chain.length > 0 }}
      success="Reversed."
      onClose={onClose}
    />
  );
}

/** Reverses an entry or a change, and first says what must go with it. */
export function ReverseButton(props: Props): ReactElement | null {
  const [open, setOpen] = useState(false);
  const offer = props.record.actions.find(({ name }) => name === "reverse");
  if (!offer) return null;
  return (
    <Box component="span" onClick={(event) => event.stopPropagation()}>
      <GuardedButton
        size="small"
        color="error"
        aria-label={`Reverse: ${props.record.summary}`}
        blocked={offer.blocked}
        onClick={() => setOpen(true)}
      >
        {offer.label}
      </GuardedButton>
      {open && <ReverseDialog {...props} onClose={() => setOpen(false)} />}
    </Box>
  );
}
