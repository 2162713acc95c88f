import { buildsOn } from "../../../engine/index.ts";
import type { Context } from "../../../runtime/index.ts";
import { gameOf, inTodaysIds } from "../../games/index.ts";
import { type StoredChange, standingChanges } from "../change/history.ts";
import type { Obstacle } from "../change/judge.ts";
import { FINAL_KINDS } from "../change/kinds.ts";
import type { Character } from "../character.ts";
import { reversersOf } from "../hooks.ts";
import { attemptReversal, type Conflict, type ReversalAttempt } from "./attempt.ts";
import { editedChanges } from "./rewind.ts";

/** Changes that are only ever reversed together. Most stand alone. */
type Unit = StoredChange[];

type Hindrance = Omit<Obstacle, "message"> | Conflict;

export interface ReversalPlan {
  /** What was asked for, made whole. */
  together: StoredChange[];
  /** Why that cannot be reversed alone. */
  obstacles: string[];
  /** What must go first, newest first. Null when no later change would clear the way. */
  chain: StoredChange[] | null;
  /** The reversals of the chain and of `together`. */
  drafts: ReversalAttempt["drafts"];
}

export function didSomething({ edits, entries, status_after }: StoredChange): boolean {
  return edits.length > 0 || entries.length > 0 || status_after !== null;
}

function unitsOf(context: Context, changes: StoredChange[]): Unit[] {
  const units = new Map<string | number, Unit>();
  for (const change of changes) {
    const { id, kind, source } = change;
    const isWhole = source && reversersOf(context, kind).some(({ whole }) => whole);
    const key = isWhole ? `${kind} ${source.resource} ${source.id}` : id;
    const unit = units.get(key) ?? [];
    unit.push(change);
    units.set(key, unit);
  }
  return [...units.values()];
}

function netOf(changes: StoredChange[], currency: string): number {
  let net = 0;
  for (const { entries } of changes) {
    net += entries.find((entry) => entry.currency === currency)?.amount ?? 0;
  }
  return net;
}

/** The newest unit whose reversal could clear this obstacle. */
function remedyFor(obstacle: Hindrance, units: Unit[]): Unit | undefined {
  const newest = (test: (change: StoredChange) => boolean): Unit | undefined =>
    units.findLast((unit) => unit.some(test));
  if ("edit" in obstacle) {
    const { changeId, edit } = obstacle;
    return newest(({ id, edits }) => id > changeId && edits.some((later) => buildsOn(later, edit)));
  }
  const { currency } = obstacle;
  if (currency) return units.findLast((unit) => netOf(unit, currency) < 0);
  return (
    newest(({ edits }) => edits.some(({ path }) => path[0] === obstacle.field)) ??
    newest(({ edits, entries }) => edits.length > 0 || entries.some(({ amount }) => amount < 0))
  );
}

/** Adds later units until nothing is in the way, and then drops each that proves needless. */
function findChain(
  later: Unit[],
  obstacleTo: (chain: Unit[]) => Hindrance | undefined,
): Unit[] | null {
  let chain: Unit[] = [];
  let unused = later;
  for (let obstacle = obstacleTo(chain); obstacle; obstacle = obstacleTo(chain)) {
    const remedy = remedyFor(obstacle, unused);
    if (!remedy) return null;
    chain.push(remedy);
    unused = unused.filter((unit) => unit !== remedy);
  }
  // Oldest first: a unit that only an older one needed is needless once that one is dropped.
  for (const unit of later.filter((candidate) => !unused.includes(candidate))) {
    const shorter = chain.filter((other) => other !== unit);
    if (!obstacleTo(shorter)) chain = shorter;
  }
  return chain;
}

/** What it takes to reverse these standing changes of one character. It changes nothing. */
export async function planReversal(
  context: Context,
  character: Character,
  changeIds: number[],
): Promise<ReversalPlan> {
  const game = gameOf(context.rules, character.game);
  const written = await standingChanges(context.db, { characterId: character.id });
  const standing = await inTodaysIds(context, game, written);
  const past = (await editedChanges(context, game, [character.id])).get(character.id) ?? [];
  const units = unitsOf(context, standing);
  const asked = units.filter((unit) => unit.some(({ id }) => changeIds.includes(id)));
  const together = asked.flat();
  const firstId = Math.min(...together.map(({ id }) => id));
  const isLater = (change: StoredChange): boolean =>
    change.id > firstId && !FINAL_KINDS.includes(change.kind) && didSomething(change);
  const later = units.filter((unit) => !asked.includes(unit) && unit.some(isLater));

  const attempt = (chain: Unit[]): ReversalAttempt =>
    attemptReversal(context.viewer, { game, character, past }, [...together, ...chain.flat()]);
  // Adding up is far cheaper than an attempt, and settles most steps of a long chain.
  const obstacleTo = (chain: Unit[]): Hindrance | undefined => {
    const changes = [...together, ...chain.flat()];
    const short = Object.entries(character.balances).find(
      ([id, held]) => held < netOf(changes, id),
    );
    return short ? { currency: short[0] } : attempt(chain).obstacles[0];
  };
  const alone = attempt([]);
  const chain = alone.obstacles.length > 0 ? findChain(later, obstacleTo) : [];
  return {
    together,
    obstacles: [...new Set(alone.obstacles.map(({ message }) => message))],
    chain: chain?.flat().sort((a, b) => b.id - a.id) ?? null,
    drafts: chain?.length ? attempt(chain).drafts : alone.drafts,
  };
}
