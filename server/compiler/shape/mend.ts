import type { Fault, Path } from "../diagnostic.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { checkShape, malformedPaths } from "./check-shape.ts";
import { isRecord, type Schema, valueAt } from "./schema.ts";

/** Texts for people, which no formula can miss. */
const WORDING = ["label", "message"];

export interface Mended {
  faults: Fault[];
  /** The keys that were put right, by their path, as they are written. */
  spellings: Map<string, string>;
}

/** Finds a value's faults. Puts each misspelt key right, in place, and then looks at what it holds. */
export function mendKeys(schema: Schema, value: unknown): Mended {
  const faults = new Map<string, Fault>();
  const spellings = new Map<string, string>();
  for (let depth = 0; depth <= SOURCE_LIMITS.nesting; depth++) {
    const mendedBefore = spellings.size;
    for (const fault of checkShape(schema, value)) {
      const { path, atKey, misspelt, suggestion } = fault;
      const place = JSON.stringify([path, atKey]);
      if (!faults.has(place)) faults.set(place, fault);
      const holder = valueAt(value, path.slice(0, -1));
      if (!misspelt || !suggestion || !isRecord(holder) || suggestion in holder) continue;
      const written = String(path.at(-1));
      holder[suggestion] = holder[written];
      delete holder[written];
      spellings.set([...path.slice(0, -1), suggestion].join("/"), written);
    }
    if (spellings.size === mendedBefore) break;
  }
  return { faults: [...faults.values()], spellings };
}

/** Removes what is malformed, in place, and then whatever cannot do without it. Returns where. */
export function prune(schema: Schema, value: unknown): Path[] {
  const pruned: Path[] = [];
  let paths = malformedPaths(schema, value);
  while (paths.length > 0) {
    // All are chosen first, since a key that one fault removes would look missing to the next.
    const changes = paths.map((path) => changeFor(value, path));
    for (const { path, standIn } of changes) {
      const holder = valueAt(value, path.slice(0, -1));
      if (!isRecord(holder)) continue;
      if (standIn) holder[String(path.at(-1))] = standIn;
      else delete holder[String(path.at(-1))];
      if (!WORDING.includes(String(path.at(-1)))) pruned.push(path);
    }
    paths = malformedPaths(schema, value);
  }
  return pruned;
}

function changeFor(value: unknown, faulty: Path): { path: Path; standIn?: string } {
  const isMissing = valueAt(value, faulty) === undefined;
  if (isMissing && WORDING.includes(String(faulty.at(-1)))) return { path: faulty, standIn: "?" };
  let path = isMissing ? faulty.slice(0, -1) : faulty;
  // A list goes whole, since its other entries would change their numbers.
  while (Array.isArray(valueAt(value, path.slice(0, -1)))) path = path.slice(0, -1);
  return { path };
}
