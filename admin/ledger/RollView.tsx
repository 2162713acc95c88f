import { Alert, Box, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { FollowUpOffer, Roll } from "../../server/features/characters/api.ts";
import { ActionDialog, GuardedButton } from "../actions/index.ts";
import { CheckResultView } from "../sheet/index.ts";

interface Props {
  roll: Roll;
  /** Told of the change that holds a re-roll's new faces. */
  onRerolled?: (changeId: number) => void;
}

function FollowUps({ roll, onRerolled }: Props): ReactElement {
  const [open, setOpen] = useState<FollowUpOffer>();
  return (
    <Box
      className="no-print"
      sx={{ display: "flex", flexWrap: "wrap", gap: 1, "&:empty": { display: "none" } }}
    >
      {roll.follow_ups.map((offer) => (
        <GuardedButton
          key={offer.id}
          size="small"
          variant="outlined"
          blocked={offer.blocked}
          onClick={() => setOpen(offer)}
        >
          {offer.label}
        </GuardedButton>
      ))}
      {open && (
        <ActionDialog
          resource="rolls"
          name="follow_up"
          record={roll}
          label={open.label}
          description={open.description}
          schema={open.form}
          fixed={{ follow_up: open.id }}
          success={false}
          onDone={({ change_id, roll_id }) => roll_id && onRerolled?.(change_id)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Box>
  );
}

/** A roll's dice, what has come of it, and what this viewer can still do about it. */
export function RollView(props: Props): ReactElement {
  const { checks, held, rerolled_by_id } = props.roll;
  // A re-roll is a roll's last step, and is shown as a roll of its own.
  const steps = rerolled_by_id ? props.roll.steps.slice(0, -1) : props.roll.steps;
  return (
    <Box sx={{ display: "grid", gap: 1, maxWidth: 640 }}>
      {[...checks.entries()].map(([position, result]) => (
        <CheckResultView key={position} result={result} />
      ))}
      {held.length > 0 && <Alert severity="info">{held.join(" ")}</Alert>}
      {steps.map(({ change_id, actor_name, summary, says }) => (
        <Typography key={change_id} variant="body2" sx={{ whiteSpace: "pre-wrap" }}>
          <b>{summary}</b> ({actor_name}){says && <i> “{says}”</i>}
        </Typography>
      ))}
      <FollowUps {...props} />
    </Box>
  );
}
