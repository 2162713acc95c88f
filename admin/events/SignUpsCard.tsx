import { Box, Link, List, ListItem, ListItemText, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { EventRecord, SignUp } from "../../server/features/events/api.ts";
import { ActionButton } from "../actions/index.ts";
import { SectionCard } from "../kit/index.ts";
import { placesInWords, signUpsWith } from "./places.ts";
import { AcceptButton, SignUpButton } from "./SignUpButton.tsx";

interface RowProps {
  event: EventRecord;
  signUp: SignUp;
}

function Buttons({ event, signUp }: RowProps): ReactElement {
  const { character_id, character_name: name, yours, accepts_risk } = signUp;
  const isOwnAndOpen = yours && event.stage === "upcoming";
  const label = isOwnAndOpen ? "Withdraw" : "Take off the list";
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
      {isOwnAndOpen && !accepts_risk && <AcceptButton event={event} signUp={signUp} />}
      <ActionButton
        resource="events"
        name={isOwnAndOpen ? "withdraw" : "drop"}
        record={event}
        subject={name}
        fixed={{ character_id }}
        button={{ size: "small", variant: "text", "aria-label": `${label}: ${name}` }}
      />
    </Box>
  );
}

function Row({ event, signUp, position }: RowProps & { position?: number }): ReactElement {
  const { character_id, character_name, owner_id, owner_name, yours, accepts_risk } = signUp;
  const player = owner_id !== character_id && owner_name;
  const remarks = [yours ? "Yours" : player, !accepts_risk && "Signed up at a lower risk"];
  return (
    <ListItem sx={{ flexWrap: "wrap", columnGap: 1, px: { xs: 2, sm: 2.5 }, py: 0.25 }}>
      <ListItemText
        sx={{ flex: "1 1 140px" }}
        primary={
          <>
            {position && `${position}. `}
            <Link
              component={RouterLink}
              to={`/characters/${character_id}/show`}
              underline="hover"
              sx={{ color: "inherit", fontWeight: yours ? 650 : undefined }}
            >
              {character_name}
            </Link>
          </>
        }
        secondary={remarks.filter(Boolean).join(" · ")}
      />
      <Buttons event={event} signUp={signUp} />
    </ListItem>
  );
}

export function SignUpsCard({ event }: { event: EventRecord }): ReactElement {
  const isOpen = event.stage === "upcoming";
  const [placed, waiting] = [signUpsWith(event, "placed"), signUpsWith(event, "waiting")];
  return (
    <SectionCard
      flush
      title="Sign-ups"
      subtitle={placesInWords(event) + (isOpen ? "" : " · Closed")}
      actions={isOpen && <SignUpButton event={event} />}
    >
      {placed.length > 0 && (
        <List aria-label="With a place" sx={{ pt: 0 }}>
          {placed.map((signUp) => (
            <Row key={signUp.character_id} event={event} signUp={signUp} />
          ))}
        </List>
      )}
      {waiting.length > 0 && (
        <>
          <Typography
            variant="overline"
            component="h3"
            sx={{ px: { xs: 2, sm: 2.5 }, color: "text.secondary" }}
          >
            Waiting list
          </Typography>
          <List aria-label="Waiting list" sx={{ pt: 0 }}>
            {waiting.map((signUp, index) => (
              <Row key={signUp.character_id} event={event} signUp={signUp} position={index + 1} />
            ))}
          </List>
        </>
      )}
    </SectionCard>
  );
}
