import LockOutlined from "@mui/icons-material/LockOutlined";
import { Box, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";

interface Props {
  label: string;
  detail?: string | undefined;
  /** Why it is locked. It is always in sight, and takes the place of the button. */
  blocked: string | null;
  price?: string;
  children: ReactNode;
}

const ROW = {
  display: "flex",
  alignItems: "center",
  gap: 1.5,
  minHeight: 52,
  px: { xs: 2, sm: 2.5 },
  py: 0.75,
  borderTop: 1,
  borderColor: "divider",
};

/** One thing that a character could buy, apply for or do. */
export function OfferRow({ label, detail, blocked, price, children }: Props): ReactElement {
  return (
    <Box role="group" aria-label={label} sx={ROW}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle2">{label}</Typography>
        {detail && (
          <Typography variant="caption" component="div" sx={{ color: "text.secondary" }}>
            {detail}
          </Typography>
        )}
        {blocked && (
          <Typography variant="caption" component="div" sx={{ color: "warning.main" }}>
            {blocked}
          </Typography>
        )}
      </Box>
      {price && (
        <Typography variant="subtitle2" sx={{ whiteSpace: "nowrap" }}>
          {price}
        </Typography>
      )}
      {blocked ? (
        <LockOutlined
          titleAccess="Locked"
          fontSize="small"
          sx={{ mx: "22px", color: "text.secondary" }}
        />
      ) : (
        children
      )}
    </Box>
  );
}
