import InboxOutlined from "@mui/icons-material/InboxOutlined";
import { Avatar, alpha, Box, Typography } from "@mui/material";
import type { ComponentType, ReactElement, ReactNode } from "react";

export interface EmptyStateProps {
  title: string;
  /** What to do next. */
  hint: ReactNode;
  icon?: ComponentType;
  action?: ReactNode;
}

export function EmptyState({
  title,
  hint,
  icon: Icon = InboxOutlined,
  action,
}: EmptyStateProps): ReactElement {
  return (
    <Box
      sx={{ display: "grid", justifyItems: "center", gap: 0.5, px: 2, py: 5, textAlign: "center" }}
    >
      <Avatar
        sx={{
          width: 52,
          height: 52,
          mb: 1,
          color: "primary.main",
          bgcolor: (theme) => alpha(theme.palette.primary.main, 0.1),
        }}
      >
        <Icon />
      </Avatar>
      <Typography variant="subtitle1">{title}</Typography>
      <Typography variant="body2" sx={{ maxWidth: 420, color: "text.secondary" }}>
        {hint}
      </Typography>
      {action && <Box sx={{ mt: 1.5 }}>{action}</Box>}
    </Box>
  );
}
