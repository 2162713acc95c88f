import { LRUCache } from "lru-cache";
import { deepFreeze } from "../../../compiler/index.ts";
import { sameValue } from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import type { ReadSheet } from "../../../engine/sheet/stored.ts";
import type { Context } from "../../../runtime/index.ts";
import type { CharacterRecord } from "../api.ts";
import { groupFacts } from "../belonging.ts";
import { type Character, readSheet, type StoredCharacter } from "../character.ts";
import { sightOf, visibleDerived, visibleSheet } from "./visible.ts";

type Shown = Pick<CharacterRecord, "sheet" | "derived">;

/** A sheet as it was last read, and what it showed to each kind of viewer. */
export interface CachedSheet {
  source: StoredCharacter;
  /** Frozen, since requests share it. */
  read: ReadSheet;
  shown: Partial<Record<Visibility, Shown>>;
}

const recent = new LRUCache<string, CachedSheet>({
  maxSize: 1_000_000,
  sizeCalculation: ({ source }) => source.row.sheet.length,
});

/** Compares all that goes into a reading. A version would not do, since previews roll back. */
function readsAlike(one: StoredCharacter, other: StoredCharacter): boolean {
  return (
    one.game === other.game &&
    one.row.sheet === other.row.sheet &&
    sameValue(groupFacts(one.game, one.belongings), groupFacts(one.game, other.belongings)) &&
    Object.keys(one.balances).every((id) => one.balances[id] === other.balances[id])
  );
}

/** Lists show the same sheets again and again. */
export function cachedSheetOf(source: StoredCharacter): CachedSheet {
  const known = recent.get(source.row.id);
  if (known && readsAlike(known.source, source)) return known;
  const reading = { source, read: deepFreeze(readSheet(source)), shown: {} };
  recent.set(source.row.id, reading);
  return reading;
}

/** What this viewer sees of a sheet. */
export function shownOf(character: Character & { reading: CachedSheet }, context: Context): Shown {
  const sight = sightOf(character, context);
  const { shown } = character.reading;
  const seen = shown[sight.clearance] ?? {
    sheet: visibleSheet(character, sight),
    derived: visibleDerived(character, sight),
  };
  shown[sight.clearance] = seen;
  return seen;
}
