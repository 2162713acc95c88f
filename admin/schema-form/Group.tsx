import { Alert, Box, Typography } from "@mui/material";
import { type ReactElement, type ReactNode, useContext, useId } from "react";
import { AdviceContext, useFieldError, useFormSetup } from "./form-context.ts";
import { type FieldProps, hintOf } from "./use-field.tsx";

/** The heading of several fields, and the errors that belong to them together. */
export function Group({
  schema,
  path,
  label,
  children,
}: FieldProps & { children: ReactNode }): ReactElement {
  const error = useFieldError(path);
  const advice = useContext(AdviceContext)[path];
  const annotation = useFormSetup().annotations?.[path];
  const headingId = useId();
  const hint = hintOf(schema);
  return (
    <Box
      role="group"
      aria-labelledby={headingId}
      sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2, py: 1 }}
    >
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "flex-end",
          gap: 1,
          pb: 1,
          borderBottom: 1,
          borderColor: "divider",
        }}
      >
        <Box sx={{ flex: "1 1 200px" }}>
          <Typography id={headingId} variant="subtitle1">
            {label}
          </Typography>
          {hint && (
            <Typography variant="body2" sx={{ color: "text.secondary" }}>
              {hint}
            </Typography>
          )}
        </Box>
        {annotation}
      </Box>
      {children}
      {advice && !error && (
        <Alert severity="info" role="note">
          {advice}
        </Alert>
      )}
      {error && (
        <Alert severity="error" role="status" tabIndex={-1} data-error sx={{ outline: "none" }}>
          {error}
        </Alert>
      )}
    </Box>
  );
}
