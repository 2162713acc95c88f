import { Box, Checkbox, FormControlLabel, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { RespecQuote } from "../../../server/features/applications/api.ts";
import { EmptyState, RelativeTime, SectionCard } from "../../kit/index.ts";
import { signedAmounts } from "./respec.ts";

interface Props {
  game: Game;
  returnable: RespecQuote["returnable"];
  picked: number[];
  onChange: (picked: number[]) => void;
}

export function GiveBack({ game, returnable, picked, onChange }: Props): ReactElement {
  return (
    <SectionCard title="Give back" subtitle="Each refunds what was paid for it.">
      {returnable.length === 0 && (
        <EmptyState title="Nothing has been bought yet" hint="Only a purchase can be given back." />
      )}
      <Box sx={{ maxHeight: 420, overflowY: "auto" }}>
        {returnable.map(({ id, summary, amounts, created_at }) => (
          <Box key={id} sx={{ display: "flex", alignItems: "center", gap: 1.5 }}>
            <FormControlLabel
              sx={{ flex: 1, m: 0 }}
              label={summary}
              control={<Checkbox checked={picked.includes(id)} />}
              onChange={(_event, isPicked) =>
                onChange(isPicked ? [...picked, id] : picked.filter((other) => other !== id))
              }
            />
            <Typography variant="caption" sx={{ color: "text.secondary" }}>
              <RelativeTime at={created_at} />
            </Typography>
            <Typography variant="subtitle2" component="span" sx={{ whiteSpace: "nowrap" }}>
              {signedAmounts(game, amounts)}
            </Typography>
          </Box>
        ))}
      </Box>
    </SectionCard>
  );
}
