import { List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router-dom";
import { pick } from "../../server/engine/encounters/forms.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButton, inputForm, useAction } from "../actions/index.ts";
import { ProgressChip } from "../encounters/chips.tsx";
import { merged, riskForm } from "../encounters/forms.ts";
import { RiskFields } from "../encounters/RiskFields.tsx";
import { SectionCard, useApi, useGame } from "../kit/index.ts";
import { signUpsWith } from "./places.ts";

function charactersField({ sign_ups }: EventRecord): FormSchema {
  const choices = sign_ups
    .filter(({ barred, stands }) => stands && !barred)
    .map(({ character_id, character_name, status }) => ({
      id: character_id,
      label: status === "waiting" ? `${character_name} (waiting list)` : character_name,
    }));
  const own = sign_ups.some(({ barred }) => barred)
    ? " Your own cannot be in one that you run."
    : "";
  return {
    type: "array",
    title: "Characters",
    description: `Anyone on the waiting list, or who signed up at a lower risk, is only invited.${own}`,
    uniqueItems: true,
    items: pick("Character", choices),
  };
}

function OpenButton({ event }: { event: EventRecord }): ReactElement {
  const game = useGame(event.game);
  const navigate = useNavigate();
  const { fields } = useAction("events", "open_encounter");
  const character_ids = signUpsWith(event, "placed")
    .filter(({ barred, stands }) => stands && !barred)
    .map(({ character_id }) => character_id);
  return (
    <ActionButton
      resource="events"
      name="open_encounter"
      record={event}
      schema={merged(
        inputForm<"events", "open_encounter">({ name: fields.name ?? {} }),
        riskForm(game, true, event),
        inputForm<"events", "open_encounter">({}, { character_ids: charactersField(event) }),
      )}
      defaultValues={{ name: event.name, risk: event.risk ?? undefined, character_ids }}
      // Left out, it would mean everyone who has a place.
      transform={(values) => ({ character_ids: [], ...values })}
      body={<RiskFields game={game} />}
      success={false}
      onDone={({ encounter_id }) => navigate(`/encounters/${encounter_id}/show`)}
    />
  );
}

export function EncountersCard({ event }: { event: EventRecord }): ReactElement | null {
  const query = { filter: { event_id: event.id }, sort: ["created_at", "ASC"] } as const;
  const { data: encounters = [] } = useApi("/encounters", query);
  const mayOpen = event.actions.some(({ name }) => name === "open_encounter");
  if (encounters.length === 0 && !mayOpen) return null;
  return (
    <SectionCard flush title="Encounters" actions={<OpenButton event={event} />}>
      {encounters.length > 0 && (
        <List sx={{ pt: 0 }}>
          {encounters.map((encounter) => (
            <ListItem key={encounter.id} disablePadding>
              <ListItemButton
                component={Link}
                to={`/encounters/${encounter.id}/show`}
                sx={{ gap: 1, px: { xs: 2, sm: 2.5 } }}
              >
                <ListItemText primary={encounter.name} secondary={encounter.risk_label} />
                <ProgressChip encounter={encounter} />
              </ListItemButton>
            </ListItem>
          ))}
        </List>
      )}
    </SectionCard>
  );
}
