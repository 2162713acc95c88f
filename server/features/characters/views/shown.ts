import { LRUCache } from "lru-cache";
import type { Context } from "../../../runtime/index.ts";
import type { CharacterRecord } from "../api.ts";
import type { Character } from "../character.ts";
import { sightOf, visibleDerived, visibleSheet } from "./visible.ts";

type Shown = Pick<CharacterRecord, "sheet" | "derived">;

/** Keyed by all that goes into an entry, so that none can be stale or reach the wrong viewer. */
const recent = new LRUCache<string, Shown>({
  maxSize: 1_000_000,
  sizeCalculation: (_shown, key) => key.length,
});

/** What this viewer sees of a sheet. Lists show the same ones again and again. */
export function shownOf(character: Character & { stored_sheet: string }, context: Context): Shown {
  const sight = sightOf(character, context);
  const key = [
    context.rules.hash,
    character.game,
    sight.clearance,
    Object.values(character.balances),
    character.stored_sheet,
  ].join(" ");
  const known = recent.get(key);
  if (known) return known;
  const shown = {
    sheet: visibleSheet(character, sight),
    derived: visibleDerived(character, sight),
  };
  recent.set(key, shown);
  return shown;
}
