import { Box, Tooltip, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { ActorView, Bar, Mark } from "../../server/engine/encounters/index.ts";
import { Meter, StatusChip, type Tone } from "../kit/index.ts";

const TONES: Record<Mark["tone"], Tone> = { bad: "error", good: "success", neutral: "warning" };
const MARK = {
  p: 0,
  border: 0,
  bgcolor: "transparent",
  font: "inherit",
  cursor: "help",
  maxWidth: "100%",
};

function BarView({ bar: { label, kind, value, max, word } }: { bar: Bar }): ReactElement {
  if (value !== null && max !== null) {
    return (
      <div>
        <Meter
          label={label}
          value={value}
          max={max}
          text={`${value}/${max}`}
          tone={kind === "harm" ? "error" : "primary"}
        />
        {word && (
          <Typography variant="caption" sx={{ color: "text.secondary" }}>
            {word}
          </Typography>
        )}
      </div>
    );
  }
  return (
    <Box sx={{ display: "flex", justifyContent: "space-between", gap: 1 }}>
      <Typography variant="body2" sx={{ color: "text.secondary" }}>
        {label}
      </Typography>
      <Typography variant="subtitle2" component="span">
        {word ?? "Hidden"}
      </Typography>
    </Box>
  );
}

/** An actor's bars and conditions. A condition tells its effect and cause when pressed. */
export function Vitals({ actor }: { actor: ActorView }): ReactElement {
  return (
    <>
      <Box
        sx={{
          display: "grid",
          columnGap: 2,
          rowGap: 1,
          gridTemplateColumns: "repeat(auto-fill, minmax(140px, 1fr))",
        }}
      >
        {actor.bars.map((bar) => (
          <BarView key={bar.id} bar={bar} />
        ))}
      </Box>
      {actor.conditions.length > 0 && (
        <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.75 }}>
          {actor.conditions.map(({ id, label, tone, detail }) => (
            <Tooltip
              key={id}
              describeChild
              title={detail}
              enterTouchDelay={0}
              leaveTouchDelay={6000}
            >
              <Box component="button" type="button" sx={MARK}>
                <StatusChip label={label} tone={TONES[tone]} />
              </Box>
            </Tooltip>
          ))}
        </Box>
      )}
    </>
  );
}
