import {
  type CharacterState,
  completeSheet,
  derivedReader,
  deriveFigures,
  type Game,
  sameValue,
} from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import {
  type Context,
  conflict,
  Pace,
  type RuleFinding,
  type Viewer,
} from "../../../runtime/index.ts";
import {
  type Character,
  characterPages,
  clearanceOf,
  reviewCharacter,
  seesDerived,
} from "../../characters/index.ts";
import type { Excerpt, Finding, MovedSheet } from "../api.ts";
import { isUnchanged } from "../history/changes.ts";
import { IN_STAFF_VIEW, seesWhole } from "./sight.ts";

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
}

/** As the character would be read once `next` is live. */
function readUnder(next: Game, { sheet, balances: held }: Character): CharacterState {
  const balances = Object.fromEntries(next.currencies.map(({ id }) => [id, held[id] ?? 0]));
  return { sheet: completeSheet(next, sheet, balances), balances };
}

/** Whether a derived value differs between the two rules. */
function moveTest(live: Game, next: Game, character: Character): (id: string) => boolean {
  const before = derivedReader(live, character);
  const after = derivedReader(next, readUnder(next, character));
  return (id) => !sameValue(before(id), after(id));
}

function describeMove(
  viewer: Viewer,
  live: Game,
  next: Game,
  character: Character,
  ids: string[],
): MovedSheet {
  const named = { character_id: character.id, name: character.name };
  if (!seesWhole(viewer, live, character)) return { ...named, values: [] };
  const clearance = clearanceOf(viewer, character.owner_id);
  const before = deriveFigures(live, character, ids);
  const after = deriveFigures(next, readUnder(next, character), ids);
  const values = ids.flatMap((id) => {
    const [was, is] = [before, after].map((figures) => figures.find((figure) => figure.id === id));
    const label = (is ?? was)?.label;
    const declaring = [live, next].filter((game) => game.derived.some((each) => each.id === id));
    const isSeen = declaring.every((game) => seesDerived({ game, clearance }, id));
    return label && isSeen ? [{ label, before: was?.text ?? null, after: is?.text ?? null }] : [];
  });
  return { ...named, values };
}

function describeFindings(
  viewer: Viewer,
  live: Game,
  character: Character,
  findings: RuleFinding[],
): Finding {
  const message = seesWhole(viewer, live, character)
    ? findings.map((finding) => finding.message).join(" ")
    : `${character.name}: ${IN_STAFF_VIEW}`;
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
  };
  function count<Item>(list: Excerpt<Item>, describe: () => Item): void {
    if (list.total++ < shown) list.items.push(describe());
  }
  function judge(
    live: Game,
    next: Game | undefined,
    character: Character,
    derivedIds: string[],
  ): void {
    impact.read++;
    const findings = reviewCharacter(character, live, next);
    const isVetoed = findings[0]?.verdict === "veto";
    if (findings.length > 0) {
      count(isVetoed ? impact.vetoed : impact.flagged, () =>
        describeFindings(viewer, live, character, findings),
      );
    }
    if (!next || isVetoed) return;
    const moves = moveTest(live, next, character);
    if (!derivedIds.some(moves)) return;
    count(impact.moved, () =>
      describeMove(viewer, live, next, character, derivedIds.filter(moves)),
    );
  }

  const pace = new Pace();
  for (const live of context.rules.games) {
    const next = rules.games.find(({ id }) => id === live.id);
    if (isUnchanged(live, rules)) continue;
    const derived = [...live.derived, ...(next?.derived ?? [])];
    const derivedIds = [...new Set(derived.map(({ id }) => id))];
    for await (const page of characterPages(context, live.id)) {
      for (const character of page) {
        judge(live, next, character, derivedIds);
        if (!pace.isDue) continue;
        await pace.pause();
        if (signal?.aborted) throw conflict("The plan was cancelled.");
      }
    }
  }
  return impact;
}
