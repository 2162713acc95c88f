import { Alert } from "@mui/material";
import type { ReactElement } from "react";
import { risksOf } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import { SchemaFields, useFormValues } from "../schema-form/index.ts";

/** A form's fields, and what the risk chosen in it means. */
export function RiskFields({ game }: { game: Game }): ReactElement {
  const chosen = useFormValues().risk;
  const risk = risksOf(game).find(({ id }) => id === chosen);
  return (
    <>
      <SchemaFields />
      {risk?.description && (
        <Alert severity={risk.death ? "warning" : "info"} sx={{ mt: 1 }}>
          {risk.description}
        </Alert>
      )}
    </>
  );
}
