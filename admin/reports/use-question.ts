import { useParams, useSearchParams } from "react-router-dom";
import type { Game } from "../../server/engine/format/game.ts";
import { groupsOf } from "../../server/engine/groups.ts";
import {
  MAX_WEEKS,
  type Measure,
  REPORTS,
  type ReportId,
  USUAL_WEEKS,
} from "../../server/features/reports/api.ts";
import type { GetParams } from "../client/calls.ts";
import { useGame, useSession } from "../kit/index.ts";

export const PERIODS = [4, USUAL_WEEKS, MAX_WEEKS / 2, MAX_WEEKS];

/** A date field reports years such as 0002 while they are being typed. */
const DATE = /^[12]\d{3}-\d\d-\d\d$/;

export type Question = GetParams<"/reports/chart">;

export interface Asking {
  question: Question;
  /** What there is to choose from. */
  reports: ReportId[];
  kinds: Game[];
  currencies: Measure[];
  choose: (name: Exclude<keyof Question, "report">, value: string) => void;
}

/** The address holds what was chosen, so that it can be shared. What does not fit the game is ignored. */
export function useQuestion(): Asking {
  const [search, setSearch] = useSearchParams();
  const { report: asked } = useParams();
  const { staffView } = useSession();
  const game = useGame();

  const kinds = [game, ...groupsOf(game)];
  const kind = kinds.find(({ id }) => id === search.get("game")) ?? game;
  const currencies = kind.currencies.filter(
    ({ visibility }) => staffView || visibility !== "staff_only",
  );
  const currency = currencies.find(({ id }) => id === search.get("currency")) ?? currencies[0];
  const reports = (Object.keys(REPORTS) as ReportId[]).filter(
    (id) => currency || !REPORTS[id].currency,
  );
  const report = reports.find((id) => id === asked) ?? reports[0] ?? "quiet";
  const weeks = PERIODS.find((count) => String(count) === search.get("weeks")) ?? USUAL_WEEKS;
  const until = search.get("until")?.match(DATE)?.[0];

  function choose(name: string, value: string): void {
    const next = new URLSearchParams(search);
    next.set("game", kind.id);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  }

  const question = {
    report,
    game: kind.id,
    ...(REPORTS[report].currency && { currency: currency?.id }),
    ...(REPORTS[report].period && { weeks, until }),
  };
  return { question, reports, kinds, currencies, choose };
}
