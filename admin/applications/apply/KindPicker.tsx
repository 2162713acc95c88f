import LockOutlined from "@mui/icons-material/LockOutlined";
import { Box, Card, CardActionArea, MenuItem, TextField, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { Game } from "../../../server/engine/index.ts";
import type { KindOffer } from "../../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { PageHeader, useRules } from "../../kit/index.ts";
import { makesCharacter } from "../kinds.ts";
import { applyLink } from "./apply-link.ts";

function KindCard({ offer, to }: { offer: KindOffer; to: string }): ReactElement {
  const { label, description, blocked } = offer;
  const content = (
    <Box sx={{ p: 2.5, display: "grid", gap: 1 }}>
      <Typography variant="h2" sx={{ color: blocked ? "text.secondary" : "primary.main" }}>
        {label}
      </Typography>
      <Typography variant="body2" sx={{ color: "text.secondary" }}>
        {description}
      </Typography>
      {blocked && (
        <Typography variant="body2" sx={{ display: "flex", gap: 0.75, fontWeight: 600 }}>
          <LockOutlined fontSize="small" titleAccess="Locked" />
          {blocked}
        </Typography>
      )}
    </Box>
  );
  if (blocked) return <Card sx={{ bgcolor: "transparent", borderStyle: "dashed" }}>{content}</Card>;
  return (
    <Card>
      <CardActionArea component={Link} to={to} sx={{ height: "100%" }}>
        {content}
      </CardActionArea>
    </Card>
  );
}

interface PickProps {
  label: string;
  value: string;
  choices: { id: string; label: string }[];
  linkTo: (id: string) => string;
}

function Pick({ label, value, choices, linkTo }: PickProps): ReactElement {
  const navigate = useNavigate();
  return (
    <TextField
      select
      label={label}
      value={value}
      onChange={({ target }) => navigate(linkTo(target.value), { replace: true })}
      sx={{ flex: "1 1 220px", maxWidth: { sm: 300 } }}
    >
      {choices.map((choice) => (
        <MenuItem key={choice.id} value={choice.id}>
          {choice.label}
        </MenuItem>
      ))}
    </TextField>
  );
}

interface Props {
  game: Game;
  characters: CharacterRecord[];
  character: CharacterRecord | undefined;
  offers: KindOffer[];
}

export function KindPicker({ game, characters, character, offers }: Props): ReactElement {
  const { games } = useRules();
  function linkTo(offer: KindOffer): string {
    const character_id = makesCharacter(offer) && offer.game === game.id ? null : character?.id;
    return applyLink({ game: offer.game, source: offer.source, kind: offer.kind, character_id });
  }
  return (
    <>
      <PageHeader
        title="New application"
        subtitle="What are you applying for?"
        back={{ to: "/applications", label: "Applications" }}
      />
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 2, "&:not(:empty)": { mb: 3 } }}>
        {games.length > 1 && (
          <Pick
            label="Game"
            value={game.id}
            choices={games}
            linkTo={(id) => applyLink({ game: id })}
          />
        )}
        {character && (
          <Pick
            label={
              characters.some(({ is_group }) => is_group)
                ? "For the character or group"
                : "For the character"
            }
            value={character.id}
            choices={characters.map(({ id, name }) => ({ id, label: name }))}
            linkTo={(id) => applyLink({ game: game.id, character_id: id })}
          />
        )}
      </Box>
      <Box
        sx={{
          display: "grid",
          gap: 2,
          gridTemplateColumns: "repeat(auto-fill, minmax(min(280px, 100%), 1fr))",
        }}
      >
        {offers.map((offer) => (
          <KindCard
            key={`${offer.game} ${offer.source} ${offer.kind}`}
            offer={offer}
            to={linkTo(offer)}
          />
        ))}
      </Box>
    </>
  );
}
