import {
  type CharacterState,
  derivedReader,
  deriveFigures,
  findGame,
  type Game,
  kindsOfSheet,
  sameValue,
} from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import {
  type Context,
  conflict,
  type Line,
  Pace,
  type RuleFinding,
  type Viewer,
} from "../../../runtime/index.ts";
import {
  type Character,
  characterCheckerOf,
  characterPages,
  clearanceOf,
  DETAILS_WITHHELD,
  problemsOf,
  type SheetChecker,
  seesDerived,
} from "../../characters/index.ts";
import type { Excerpt, Finding, MovedSheet } from "../api.ts";
import { isUnchanged } from "../history/changes.ts";
import { seesWhole } from "./sight.ts";

export interface PlanOptions {
  signal?: AbortSignal | undefined;
  /** How many items of each list to describe. */
  shown: number;
}

export interface SheetImpact {
  read: number;
  vetoed: Excerpt<Finding>;
  flagged: Excerpt<Finding>;
  moved: Excerpt<MovedSheet>;
  carried: Excerpt<MovedSheet>;
  cleared: Excerpt<MovedSheet>;
}

/** A character under the live rules, and under the next. */
interface Comparison {
  live: Game;
  next: Game;
  character: Character;
  after: CharacterState;
}

/** Whether a derived value differs between the two rules. */
function moveTest({ live, next, character, after }: Comparison): (id: string) => boolean {
  const was = derivedReader(live, character);
  const is = derivedReader(next, after);
  return (id) => !sameValue(was(id), is(id));
}

function describeMove(viewer: Viewer, comparison: Comparison, ids: string[]): MovedSheet {
  const { live, next, character, after } = comparison;
  const named = { character_id: character.id, name: character.name };
  if (!seesWhole(viewer, live, character)) return { ...named, values: [] };
  const clearance = clearanceOf(viewer, character.owner_id);
  const both = [deriveFigures(live, character, ids), deriveFigures(next, after, ids)];
  const values = ids.flatMap((id) => {
    const [was, is] = both.map((figures) => figures.find((figure) => figure.id === id));
    const label = (is ?? was)?.label;
    const declaring = [live, next].filter((game) => game.derived.some((each) => each.id === id));
    const isSeen = declaring.every((game) => seesDerived({ game, clearance }, id));
    return label && isSeen ? [{ label, before: was?.text ?? null, after: is?.text ?? null }] : [];
  });
  return { ...named, values };
}

function describeLines(
  viewer: Viewer,
  live: Game,
  character: Character,
  lines: Line[],
): MovedSheet {
  const text = (value: Line["before"]): string | null => value?.toString() ?? null;
  const values = (seesWhole(viewer, live, character) ? lines : []).map(
    ({ label, before, after }) => ({
      label,
      before: text(before),
      after: text(after),
    }),
  );
  return { character_id: character.id, name: character.name, values };
}

function describeFindings(
  viewer: Viewer,
  live: Game,
  character: Character,
  findings: RuleFinding[],
): Finding {
  const message = seesWhole(viewer, live, character)
    ? findings.map((finding) => finding.message).join(" ")
    : `${character.name}: ${DETAILS_WITHHELD}`;
  return {
    verdict: findings[0]?.verdict ?? "flag",
    message,
    resource: "characters",
    record_id: character.id,
  };
}

/** Reads each sheet of each changed game once, and lets other requests through as it goes. */
export async function sheetImpact(
  context: Context,
  rules: RuleSet,
  { signal, shown }: PlanOptions,
): Promise<SheetImpact> {
  const { viewer } = context;
  const impact: SheetImpact = {
    read: 0,
    vetoed: { items: [], total: 0 },
    flagged: { items: [], total: 0 },
    moved: { items: [], total: 0 },
    carried: { items: [], total: 0 },
    cleared: { items: [], total: 0 },
  };
  function count<Item>(list: Excerpt<Item>, describe: () => Item): void {
    if (list.total++ < shown) list.items.push(describe());
  }
  function judgeOf(
    live: Game,
    next: Game | undefined,
    review: SheetChecker,
  ): (character: Character) => void {
    const derived = [...live.derived, ...(next?.derived ?? [])];
    const derivedIds = [...new Set(derived.map(({ id }) => id))];
    return (character) => {
      impact.read++;
      const { findings, after, carried = [] } = review(character);
      if (findings.length > 0) {
        const list = after ? impact.flagged : impact.vetoed;
        count(list, () => describeFindings(viewer, live, character, findings));
      }
      if (!next || !after) return;
      if (carried.length > 0)
        count(impact.carried, () => describeLines(viewer, live, character, carried));
      if (character.flagged && problemsOf(next, after).length === 0) {
        const lines = problemsOf(live, character).map((before) => ({ label: "No longer", before }));
        count(impact.cleared, () => describeLines(viewer, live, character, lines));
      }
      const comparison = { live, next, character, after };
      const moves = moveTest(comparison);
      if (!derivedIds.some(moves)) return;
      count(impact.moved, () => describeMove(viewer, comparison, derivedIds.filter(moves)));
    };
  }

  const pace = new Pace();
  for (const live of kindsOfSheet(context.rules)) {
    if (isUnchanged(live.group?.game ?? live, rules)) continue;
    const next = findGame(rules, live.id);
    const judge = judgeOf(live, next, await characterCheckerOf(context, live, next));
    for await (const page of characterPages(context, live.id)) {
      for (const character of page) {
        judge(character);
        if (!pace.isDue) continue;
        await pace.pause();
        if (signal?.aborted) throw conflict("The plan was cancelled.");
      }
    }
  }
  return impact;
}
