import { Alert, Snackbar } from "@mui/material";
import type { ReactElement } from "react";
import { useNotificationContext, useTranslate } from "react-admin";

const SHOWN_MS = { usual: 4000, error: 8000 };

/**
 * The latest notification, clear of the buttons at the foot of the screen. React-admin's own shows
 * each in turn, and so falls minutes behind a quick reviewer.
 */
export function Toast(): ReactElement | null {
  const { notifications, resetNotifications } = useNotificationContext();
  const translate = useTranslate();
  const latest = notifications.at(-1);
  if (!latest) return null;
  const { message, type } = latest;
  return (
    <Snackbar
      key={notifications.length}
      open
      anchorOrigin={{ vertical: "top", horizontal: "center" }}
      autoHideDuration={type === "error" ? SHOWN_MS.error : SHOWN_MS.usual}
      onClose={(_event, reason) => reason === "timeout" && resetNotifications()}
      sx={{ top: { sm: 6 }, pointerEvents: "none" }}
    >
      <Alert variant="filled" severity={type}>
        {typeof message === "string" ? translate(message, { _: message }) : message}
      </Alert>
    </Snackbar>
  );
}
