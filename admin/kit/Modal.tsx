import Close from "@mui/icons-material/Close";
import {
  Dialog,
  DialogContent,
  DialogTitle,
  IconButton,
  Typography,
  useMediaQuery,
} from "@mui/material";
import { type ReactElement, type ReactNode, Suspense, useId } from "react";
import { Loading } from "./Loading.tsx";

export interface ModalProps {
  title: string;
  description?: ReactNode;
  width?: "xs" | "sm" | "md" | "lg";
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ReactNode;
}

/** A dialog that is open while it is drawn, and fills a phone's screen. */
export function Modal({
  title,
  description,
  width = "sm",
  onClose,
  children,
}: ModalProps): ReactElement {
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  const titleId = useId();
  return (
    <Dialog
      open
      fullWidth
      fullScreen={phone}
      maxWidth={width}
      aria-labelledby={titleId}
      onClose={onClose}
      // React passes a portal's clicks to its parents, such as a row that opens on a click.
      onClick={(event) => event.stopPropagation()}
      slotProps={{ paper: { sx: phone ? { borderRadius: 0, border: 0 } : undefined } }}
    >
      <DialogTitle id={titleId} sx={{ pr: 7, pb: 0.5 }}>
        {title}
      </DialogTitle>
      {onClose && (
        <IconButton
          aria-label="Close"
          onClick={onClose}
          sx={{ position: "absolute", top: 10, right: 10 }}
        >
          <Close />
        </IconButton>
      )}
      <DialogContent sx={{ pt: 0 }}>
        <Typography variant="body2" component="div" sx={{ mb: 2.5, color: "text.secondary" }}>
          {description}
        </Typography>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </DialogContent>
    </Dialog>
  );
}
