import { type ReactElement, useDeferredValue, useMemo } from "react";
import {
  exactOdds,
  foreseeableChecks,
  type Game,
  orRefusal,
  RuleError,
  type Values,
} from "../../server/engine/index.ts";
import { useSession } from "../kit/index.ts";
import type { FormRules } from "../rule-form/index.ts";
import { useFormValues } from "../schema-form/index.ts";
import { Chances } from "../sheet/Chances.tsx";

function CheckOdds({
  game,
  check,
  input,
}: {
  game: Game;
  check: string;
  input: string;
}): ReactElement {
  const settled = useDeferredValue(input);
  const odds = useMemo(
    () => orRefusal(() => exactOdds(game, check, JSON.parse(settled))),
    [game, check, settled],
  );
  return (
    <Chances chances={odds instanceof RuleError ? [] : odds.filter(({ chance }) => chance > 0)} />
  );
}

/** The exact odds of each roll that a move would make, unless it reads what this viewer is not sent. */
export function Odds({ rules, move }: { rules: FormRules; move: string }): ReactElement[] {
  const { checks } = rules.inspect(useFormValues<Values>());
  // Only a character's owner and staff are offered its moves.
  const clearance = useSession().staffView ? "staff_only" : "owner_and_staff";
  const foreseeable = foreseeableChecks(rules.game, move, clearance);
  return checks
    .filter(({ id, result }) => result === null && foreseeable.includes(id))
    .map(({ id, check, input }) => (
      <CheckOdds key={id} game={rules.game} check={check} input={JSON.stringify(input)} />
    ));
}
