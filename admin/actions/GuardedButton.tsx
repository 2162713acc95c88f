import LockOutlined from "@mui/icons-material/LockOutlined";
import { Button, type ButtonProps, Tooltip } from "@mui/material";
import { type ReactElement, useState } from "react";

interface Props extends ButtonProps {
  /** Why it cannot be pressed, or null. */
  blocked?: string | null;
}

/** A blocked button stays focusable, and says why on hover, on focus and when pressed. */
export function GuardedButton({ blocked, ...props }: Props): ReactElement {
  const [explaining, setExplaining] = useState(false);
  if (!blocked) return <Button {...props} />;
  return (
    <Tooltip
      describeChild
      disableTouchListener
      title={blocked}
      open={explaining}
      onOpen={() => setExplaining(true)}
      onClose={() => setExplaining(false)}
    >
      <Button
        {...props}
        aria-disabled
        type="button"
        color="inherit"
        variant="outlined"
        startIcon={<LockOutlined />}
        onClick={() => setExplaining(true)}
        sx={{
          color: "text.secondary",
          borderColor: "divider",
          borderStyle: "dashed",
          cursor: "help",
        }}
      />
    </Tooltip>
  );
}
