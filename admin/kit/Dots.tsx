import Circle from "@mui/icons-material/Circle";
import CircleOutlined from "@mui/icons-material/CircleOutlined";
import { Rating } from "@mui/material";
import type { ReactElement } from "react";

interface Props {
  label: string;
  value: number;
  max: number;
  /** Makes the dots an input. Choosing the last filled dot again clears them. */
  onChange?: (value: number) => void;
}

export function Dots({ label, value, max, onChange }: Props): ReactElement {
  const iconStyle = { fontSize: onChange ? 24 : 14, p: onChange ? "3px" : "1px" };
  return (
    <Rating
      value={value}
      max={max}
      readOnly={!onChange}
      onChange={(_event, chosen) => onChange?.(chosen ?? 0)}
      getLabelText={(dots) => `${label}: ${dots} of ${max}`}
      emptyLabelText={`${label}: 0 of ${max}`}
      icon={<Circle sx={iconStyle} />}
      emptyIcon={<CircleOutlined sx={{ ...iconStyle, color: "text.secondary" }} />}
      sx={{ color: "primary.main", verticalAlign: "middle" }}
    />
  );
}
