import { Box } from "@mui/material";
import type { ReactElement } from "react";
import { pickOne } from "../../server/engine/encounters/forms.ts";
import type { EventRecord, SignUp } from "../../server/features/events/api.ts";
import { ActionButton, inputForm } from "../actions/index.ts";
import { useApi } from "../kit/index.ts";
import { RiskNotice } from "./PlanCard.tsx";
import { isFull } from "./places.ts";

function Stakes({ event }: { event: EventRecord }): ReactElement {
  return (
    <Box sx={{ mb: 2.5, "&:empty": { display: "none" } }}>
      <RiskNotice event={event} />
    </Box>
  );
}

/** Not `fixed`, since a new risk would then start the form afresh and hide why it was refused. */
function withShownRisk({ risk }: EventRecord): (values: object) => { risk: string } {
  return (values) => ({ ...values, risk: risk ?? "" });
}

export function SignUpButton({ event }: { event: EventRecord }): ReactElement | null {
  const filter = { game: event.game, played: true, status: "active" };
  const { data: own } = useApi("/characters", { filter, range: [0, 199] });
  if (!own) return null;
  const free = own
    .filter(({ id }) => !event.sign_ups.some(({ character_id }) => character_id === id))
    .map(({ id, name }) => ({ id, label: name }));
  const isSignedUp = event.sign_ups.some(({ yours }) => yours);
  if (isSignedUp && free.length === 0) return null;
  return (
    <ActionButton
      resource="events"
      name="sign_up"
      record={event}
      label={isFull(event) ? "Join the waiting list" : undefined}
      button={{ variant: isSignedUp ? "outlined" : "contained" }}
      blocked={free.length === 0 ? "You have no active character in this game." : null}
      notice={<Stakes event={event} />}
      schema={inputForm<"events", "sign_up">({ character_id: pickOne("Character", free) })}
      transform={withShownRisk(event)}
      success={false}
    />
  );
}

/** Signing up again accepts a risk that has risen, and keeps the place. */
export function AcceptButton(props: { event: EventRecord; signUp: SignUp }): ReactElement {
  const { event, signUp } = props;
  return (
    <ActionButton
      resource="events"
      name="sign_up"
      record={event}
      label="Accept the risk"
      subject={signUp.character_name}
      description="More is at stake than when you signed up. Until you accept it, your character is only invited to the event's encounters."
      button={{ size: "small", "aria-label": `Accept the risk: ${signUp.character_name}` }}
      notice={<Stakes event={event} />}
      fixed={{ character_id: signUp.character_id }}
      transform={withShownRisk(event)}
    />
  );
}
