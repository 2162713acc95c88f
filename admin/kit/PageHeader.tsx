import ArrowBack from "@mui/icons-material/ArrowBack";
import { Box, Button, Typography } from "@mui/material";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { Link } from "react-router-dom";

interface Props {
  title: string;
  subtitle?: ReactNode;
  /** Beside the title, such as a status chip. */
  badge?: ReactNode;
  /** Before the title, such as a portrait. */
  picture?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Rulewarden`;
  }, [title]);
}

const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center" };

/** The top of every screen: its one h1, which also names the browser's tab. */
export function PageHeader(props: Props): ReactElement {
  const { title, subtitle, badge, picture, back, actions } = props;
  useDocumentTitle(title);
  return (
    <Box sx={{ mb: 3 }}>
      {back && (
        <Button component={Link} to={back.to} size="small" startIcon={<ArrowBack />} sx={{ mb: 1 }}>
          {back.label}
        </Button>
      )}
      <Box sx={{ ...ROW, gap: 2, justifyContent: "space-between" }}>
        {picture}
        <Box sx={{ flex: `1 1 ${picture ? 200 : 280}px`, minWidth: 0 }}>
          <Box sx={{ ...ROW, columnGap: 1.5 }}>
            <Typography variant="h1" sx={{ minWidth: 0 }}>
              {title}
            </Typography>
            {badge}
          </Box>
          {subtitle && (
            <Typography component="div" sx={{ mt: 0.5, color: "text.secondary" }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions && <Box sx={{ ...ROW, gap: 1 }}>{actions}</Box>}
      </Box>
    </Box>
  );
}
