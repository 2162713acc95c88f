import Close from "@mui/icons-material/Close";
import { IconButton, List, ListItem, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { describeInput } from "../rule-form/index.ts";
import { type Step, subjectOf } from "./steps.ts";

interface Props {
  game: Game;
  characters: CharacterRecord[];
  steps: Step[];
  onRemove?: (position: number) => void;
}

/** The corrections that wait to be made together. */
export function StepList({ game, characters, steps, onRemove }: Props): ReactElement | null {
  if (steps.length === 0) return null;
  return (
    <List
      dense
      aria-label="Corrections so far"
      sx={{ mb: 2.5, border: 1, borderColor: "divider", borderRadius: 1 }}
    >
      {[...steps.entries()].map(([position, step]) => {
        const { label = step.id, input = {} } =
          game.corrections.find(({ id }) => id === step.id) ?? {};
        const subject = subjectOf(characters, step);
        const whom = characters.length > 1 ? `, for ${subject?.name ?? "all"}` : "";
        const removal = onRemove && (
          <IconButton
            edge="end"
            aria-label={`Remove ${position + 1}: ${label}`}
            onClick={() => onRemove(position)}
          >
            <Close fontSize="small" />
          </IconButton>
        );
        return (
          <ListItem key={position} secondaryAction={removal}>
            <ListItemText
              primary={`${position + 1}. ${label}${whom}`}
              secondary={describeInput(game, input, step.input, subject?.sheet)}
              slotProps={{ secondary: { noWrap: true } }}
            />
          </ListItem>
        );
      })}
    </List>
  );
}
