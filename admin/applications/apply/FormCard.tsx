import { Card } from "@mui/material";
import type { ComponentProps, ReactElement } from "react";
import { RuleForm } from "../../rule-form/index.ts";

export function FormCard(props: ComponentProps<typeof RuleForm>): ReactElement {
  return (
    // A card clips what overflows, and the budgets would then not stay in view.
    <Card sx={{ p: { xs: 2, sm: 3 }, overflow: "visible" }}>
      <RuleForm errorPrefix="data" {...props} />
    </Card>
  );
}
