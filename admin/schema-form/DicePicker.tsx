import { Box, ButtonBase, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { dieStyle } from "../kit/die-style.ts";
import { Group } from "./Group.tsx";
import { type FieldProps, useField } from "./use-field.tsx";

const FRAME = {
  p: 0.5,
  border: 2,
  borderRadius: 1.25,
  borderColor: "transparent",
  "&[aria-pressed=true]": { borderColor: "primary.main", bgcolor: "action.selected" },
  "&:disabled": { opacity: 0.45 },
  "&.Mui-focusVisible": { outline: "2px solid", outlineOffset: 1 },
};

/** Picks among rolled dice. The value is their positions, from 1. */
export function DicePicker(props: FieldProps): ReactElement | null {
  const { value, setValue } = useField<number[]>(props);
  const { "x-dice": group, maxItems = 1 } = props.schema;
  if (!group) return null;
  const picked = value ?? [];
  const dice = group.faces.map((face, index) => ({ face, position: index + 1 }));
  function toggle(position: number): void {
    const others = picked.filter((each) => each !== position);
    setValue(picked.includes(position) ? others : [...others, position]);
  }
  return (
    <Group {...props}>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.5 }}>
        {dice.map(({ face, position }) => (
          <ButtonBase
            key={position}
            aria-label={`Die ${position}, showing ${face}`}
            aria-pressed={picked.includes(position)}
            disabled={picked.length >= maxItems && !picked.includes(position)}
            onClick={() => toggle(position)}
            sx={FRAME}
          >
            <Box component="span" sx={{ typography: "body1", ...dieStyle(group) }}>
              {face}
            </Box>
          </ButtonBase>
        ))}
      </Box>
      <Typography variant="body2" role="status" sx={{ color: "text.secondary" }}>
        {group.label}: {picked.length} of up to {maxItems} picked
      </Typography>
    </Group>
  );
}
