import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type YAMLMap } from "yaml";
import type { Path } from "../diagnostic.ts";
import { explainBadId, isReserved } from "../ids.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { isRecord } from "../shape/schema.ts";
import { quote } from "../wording.ts";
import type { Aliases } from "./aliases.ts";
import { faultAt, NEEDS_QUOTES, type TextFault, TOO_DEEP } from "./syntax.ts";

export interface ReadFile {
  /** `undefined` if the file could not be read. */
  value: unknown;
  faults: TextFault[];
  /** The values that could not be read and are null, or that lack what a `<<` would have copied. */
  holes: Path[];
}

/** Stops the reading of a file whose value would only mislead the later checks. */
class Unreadable extends Error {
  constructor(readonly fault: TextFault) {
    super(fault.message);
  }
}

const UNPRINTABLE = /(?![\n\t])\p{Control}|\p{Surrogate}/u;

/** A document as plain data. An alias without an anchor is a hole, which `missingAnchors` reports. */
export function readValue(
  document: Document.Parsed,
  aliases: Aliases,
  lineOf: (offset: number) => number,
): ReadFile {
  const faults: TextFault[] = [];
  const holes: Path[] = [];
  let room = 2 * SOURCE_LIMITS.fileBytes;

  function hole(path: Path, fault?: TextFault): null {
    holes.push(path);
    if (fault) faults.push(fault);
    return null;
  }

  function read(node: unknown, path: Path, depth: number): unknown {
    if (!isNode(node)) return null;
    if (depth > SOURCE_LIMITS.nesting) refuse(node, TOO_DEEP);
    room -= 1 + (isScalar(node) ? String(node.value).length : 0);
    if (room < 0) refuse(node, "The aliases in this file repeat too much. Write the rows out.");
    if (isAlias(node)) {
      const target = aliases.get(node);
      return target ? read(target, path, depth) : hole(path);
    }
    if (node.tag)
      return hole(path, faultAt(node, `A value cannot start with "!". ${NEEDS_QUOTES}`));
    if (isMap(node)) return readMap(node, path, depth);
    if (isSeq(node))
      return node.items.map((item, index) => read(item, [...path, index], depth + 1));
    if (!UNPRINTABLE.test(String(node.value))) return node.value;
    const message = "This text holds an invisible control character. Type it again.";
    return hole(path, faultAt(node, message));
  }

  function readMap(map: YAMLMap, path: Path, depth: number): Record<string, unknown> | null {
    const entries: Record<string, unknown> = {};
    const firstAt = new Map<string, number>();
    for (const { key, value } of map.items) {
      if (!isScalar(key)) {
        return hole(path, faultAt(key ?? map, "A plain name must stand before the colon."));
      }
      const written = read(key, path, depth);
      if (written === null && key.value !== null) return null;
      const name = String(written);
      if (map.flow && value === null) return hole(path, faultAt(key, explainLoneKey(name)));
      const first = firstAt.get(name);
      if (name === "<<") {
        merge(entries, value, path, depth);
      } else if (isReserved(name)) {
        faults.push(faultAt(key, explainBadId(name).message));
      } else if (first !== undefined) {
        const message = `${quote(name)} is written twice; it is also on line ${lineOf(first)}. Rename or remove one.`;
        faults.push(faultAt(key, message));
      } else {
        firstAt.set(name, key.range?.[0] ?? 0);
        entries[name] = read(value, [...path, name], depth + 1);
      }
    }
    return entries;
  }

  /** `<<: *other` fills in the fields that are not written. */
  function merge(entries: Record<string, unknown>, node: unknown, path: Path, depth: number): void {
    for (const source of isSeq(node) ? node.items : [node]) {
      const holesBefore = holes.length;
      for (const other of [read(source, path, depth + 1)].flat()) {
        if (isRecord(other)) {
          for (const [name, value] of Object.entries(other)) {
            if (!Object.hasOwn(entries, name)) entries[name] = value;
          }
        } else if (holes.length === holesBefore) {
          hole(path, faultAt(node, "<< must be given a row to copy from, as in `<<: *name`."));
        }
      }
    }
  }

  try {
    const excess = [...aliases.keys()][SOURCE_LIMITS.aliases];
    if (excess) refuse(excess, `A file may use at most ${SOURCE_LIMITS.aliases} aliases.`);
    const value = read(document.contents, [], 0);
    // With a hole above its entries, nobody knows which entries the file has.
    const isReadable = holes.every((path) => path.length > 1);
    return { value: isReadable ? value : undefined, faults, holes };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { value: undefined, faults: [...faults, error.fault], holes };
  }
}

/** Between braces, a comma ends the value and a colon needs its space. */
function explainLoneKey(name: string): string {
  return /^\w+:\S/.test(name)
    ? `Put a space after the colon in ${quote(name)}.`
    : `${quote(name)} has no value. If it belongs to the text before the comma, put that whole text in quotes.`;
}

function refuse(node: unknown, message: string): never {
  throw new Unreadable(faultAt(node, message));
}
