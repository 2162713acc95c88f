import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Balances, Field, Fields, PointBudget, Values } from "../../server/engine/index.ts";
import { SchemaFields, useFormValues } from "../schema-form/index.ts";
import { Budgets } from "./Budgets.tsx";
import type { FormRules } from "./form-rules.ts";
import { useEntryFill } from "./use-entry-fill.ts";
import { figuresOf, Workings } from "./Workings.tsx";

const WIDE = "@container (min-width: 820px)";
const UNDER_APP_BAR = 60;
const UNDER_BUDGETS = 180;
const PANEL = { p: 1.5, border: 1, borderColor: "divider", borderRadius: 1 };

function hasOwnHeading(field: Field | undefined): boolean {
  if (field?.type === "list") return field.of.type === "record";
  return field?.type === "map" || field?.type === "record";
}

function Sections({ fields }: { fields: Fields }): ReactElement[] {
  const sections = new Map<string, string[]>();
  for (const [name, { section = "" }] of Object.entries(fields)) {
    sections.set(section, [...(sections.get(section) ?? []), name]);
  }
  return [...sections].map(([heading, names]) => (
    <Box key={heading}>
      {heading && !hasOwnHeading(fields[names[0] ?? ""]) && (
        <Typography
          variant="subtitle1"
          sx={{ pb: 1, mb: 2, borderBottom: 1, borderColor: "divider" }}
        >
          {heading}
        </Typography>
      )}
      <SchemaFields only={names} />
    </Box>
  ));
}

/** A price, drawn as a share of what the character has. */
function priceBudgets({ game, character }: FormRules, cost: Balances | null): PointBudget[] {
  return game.currencies.flatMap(({ id, label }) => {
    const [spent = 0, limit] = [cost?.[id], character?.balances[id]];
    if (spent <= 0 || limit === undefined) return [];
    return [{ id: `cost.${id}`, label: `${label} spent`, field: null, spent, limit, exact: false }];
  });
}

interface Props {
  rules: FormRules;
  before: string[];
  after: string[];
}

/** With room, the figures stand beside the fields. Without, the budgets stay pinned above them. */
export function RuleFields({ rules, before, after }: Props): ReactElement {
  useEntryFill(rules);
  const report = rules.inspect(useFormValues<Values>());
  const budgets = [...report.budgets, ...priceBudgets(rules, report.cost)];
  const figures = figuresOf(rules.game, report);
  return (
    <Box sx={{ containerType: "inline-size", "& :focus": { scrollMarginTop: UNDER_BUDGETS } }}>
      <Box
        sx={{
          display: "flex",
          flexDirection: "column",
          gap: 2.5,
          [WIDE]: { flexDirection: "row", alignItems: "flex-start", gap: 3 },
        }}
      >
        <Box sx={{ flex: 1, minWidth: 0, display: "flex", flexDirection: "column", gap: 2.5 }}>
          {before.length > 0 && <SchemaFields only={before} />}
          <Sections fields={rules.fields} />
          {after.length > 0 && <SchemaFields only={after} />}
        </Box>
        <Box
          sx={{
            display: "contents",
            [WIDE]: { display: "grid", gap: 2, width: 240, position: "sticky", top: 76 },
          }}
        >
          {budgets.length > 0 && (
            <Box
              role="group"
              aria-label="Budgets"
              sx={{
                ...PANEL,
                order: -1,
                position: "sticky",
                top: UNDER_APP_BAR,
                zIndex: 2,
                bgcolor: "background.paper",
                "[role=dialog] &": { top: 0 },
                [WIDE]: { position: "static", "& > div": { gridTemplateColumns: "1fr" } },
              }}
            >
              <Budgets budgets={budgets} />
            </Box>
          )}
          {figures.length > 0 && (
            <Box role="group" aria-label="Workings" sx={PANEL}>
              <Workings figures={figures} />
            </Box>
          )}
        </Box>
      </Box>
    </Box>
  );
}
