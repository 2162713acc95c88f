import type { Game } from "../format/game.ts";
import type { Platform } from "../rules/platform.ts";

export interface MarkedEntry {
  house?: string[] | undefined;
  [field: string]: unknown;
}

/** One field that its entry marks as `house`. */
export interface Ruling {
  /** The game, then the path to the value: `GAME/TABLE.ROW.COLUMN`. */
  id: string;
  /** The file's name, then the keys down to the entry. */
  path: string[];
  entry: MarkedEntry;
  field: string;
}

function* rulingsIn(owner: string, value: unknown, path: string[]): Generator<Ruling> {
  if (typeof value !== "object" || value === null) return;
  const entry = value as MarkedEntry;
  for (const field of Array.isArray(entry.house) ? entry.house : []) {
    yield { id: `${owner}/${[...path, field].join(".")}`, path, entry, field };
  }
  if (path[0] === "game") return;
  for (const [key, inner] of Object.entries(entry)) {
    const step = Array.isArray(value) && path.length === 1 ? Object(inner).id : key;
    yield* rulingsIn(owner, inner, [...path, step]);
  }
}

export function rulingsOf(rules: Game | Platform): Ruling[] {
  const isGame = "rows" in rules;
  const { rows = {}, ...declared } = { rows: undefined, ...rules };
  const files = { ...(isGame && { game: rules }), ...rows, ...declared };
  return Object.entries(files).flatMap(([name, file]) => [
    ...rulingsIn(isGame ? rules.id : "platform", file, [name]),
  ]);
}
