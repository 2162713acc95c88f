import { Box, Typography } from "@mui/material";
import { type ReactElement, useDeferredValue, useMemo } from "react";
import {
  exactOdds,
  type Game,
  orRefusal,
  RuleError,
  type Values,
} from "../../server/engine/index.ts";
import { Meter } from "../kit/index.ts";
import type { FormRules } from "../rule-form/index.ts";
import { useFormValues } from "../schema-form/index.ts";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

function CheckOdds({
  game,
  check,
  input,
}: {
  game: Game;
  check: string;
  input: string;
}): ReactElement | null {
  const settled = useDeferredValue(input);
  const odds = useMemo(
    () => orRefusal(() => exactOdds(game, check, JSON.parse(settled))),
    [game, check, settled],
  );
  const possible = odds instanceof RuleError ? [] : odds.filter(({ chance }) => chance > 0);
  if (possible.length === 0) return null;
  return (
    <Box sx={{ mt: 2.5, display: "grid", gap: 1 }}>
      <Typography variant="subtitle2">Your chances</Typography>
      {possible.map(({ id, label, chance }) => (
        <Meter
          key={id}
          label={label}
          value={chance}
          max={1}
          text={chance < 0.001 ? "Under 0.1%" : percent.format(chance)}
        />
      ))}
    </Box>
  );
}

/** The exact odds of each roll that the form would make, from what this viewer can already see. */
export function Odds({ rules }: { rules: FormRules }): ReactElement[] {
  const { checks } = rules.inspect(useFormValues<Values>());
  return checks
    .filter(({ result }) => result === null)
    .map(({ id, check, input }) => (
      <CheckOdds key={id} game={rules.game} check={check} input={JSON.stringify(input)} />
    ));
}
