import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type YAMLMap,
} from "yaml";
import { explainBadId, isReserved } from "../ids.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { isRecord } from "../shape/schema.ts";
import { quote } from "../wording.ts";
import type { Aliases } from "./aliases.ts";
import { NEEDS_QUOTES, type TextFault, TOO_DEEP } from "./syntax.ts";

/** Stops the reading of a file whose value would only mislead the later checks. */
class Unreadable extends Error {
  constructor(readonly fault: TextFault) {
    super(fault.message);
  }
}

const UNPRINTABLE = /(?![\n\t])\p{Control}|\p{Surrogate}/u;

/** A document as plain data. The value is `undefined` if it could not be read. */
export function readValue(
  document: Document.Parsed,
  aliases: Aliases,
  lineOf: (offset: number) => number,
): { value: unknown; faults: TextFault[] } {
  const faults: TextFault[] = [];
  let room = 2 * SOURCE_LIMITS.fileBytes;

  function read(node: unknown, depth: number): unknown {
    if (!isNode(node)) return null;
    if (depth > SOURCE_LIMITS.nesting) refuse(node, TOO_DEEP);
    if (isAlias(node)) return read(follow(node), depth);
    if (node.tag) refuse(node, `A value cannot start with "!". ${NEEDS_QUOTES}`);
    room -= 1 + (isScalar(node) ? String(node.value).length : 0);
    if (room < 0) refuse(node, "The aliases in this file repeat too much. Write the rows out.");
    if (isMap(node)) return readMap(node, depth);
    if (isSeq(node)) return node.items.map((item) => read(item, depth + 1));
    if (UNPRINTABLE.test(String(node.value))) {
      refuse(node, "This text holds an invisible control character. Type it again.");
    }
    return node.value;
  }

  function readMap(map: YAMLMap, depth: number): Record<string, unknown> {
    const entries: Record<string, unknown> = {};
    const firstAt = new Map<string, number>();
    for (const { key, value } of map.items) {
      if (!isScalar(key)) refuse(key ?? map, "A plain name must stand before the colon.");
      const name = String(read(key, depth));
      if (map.flow && value === null) refuse(key, explainLoneKey(name));
      if (name === "<<") {
        merge(entries, value, depth);
        continue;
      }
      const first = firstAt.get(name);
      if (isReserved(name)) {
        faults.push(at(key, explainBadId(name).message));
      } else if (first !== undefined) {
        const message = `${quote(name)} is written twice; it is also on line ${lineOf(first)}. Rename or remove one.`;
        faults.push(at(key, message));
      } else {
        firstAt.set(name, key.range?.[0] ?? 0);
        entries[name] = read(value, depth + 1);
      }
    }
    return entries;
  }

  /** `<<: *other` fills in the fields that are not written. */
  function merge(entries: Record<string, unknown>, node: unknown, depth: number): void {
    for (const other of [read(node, depth + 1)].flat()) {
      if (!isRecord(other)) refuse(node, "<< must be given a row to copy from, as in `<<: *name`.");
      for (const [name, value] of Object.entries(other)) {
        if (!Object.hasOwn(entries, name)) entries[name] = value;
      }
    }
  }

  function follow(alias: Alias): unknown {
    const anchor = quote(`&${alias.source}`);
    return (
      aliases.get(alias) ?? refuse(alias, `Nothing above is marked ${anchor}. ${NEEDS_QUOTES}`)
    );
  }

  try {
    const excess = [...aliases.keys()][SOURCE_LIMITS.aliases];
    if (excess) refuse(excess, `A file may use at most ${SOURCE_LIMITS.aliases} aliases.`);
    return { value: read(document.contents, 0), faults };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { value: undefined, faults: [...faults, error.fault] };
  }
}

/** Between braces, a comma ends the value and a colon needs its space. */
function explainLoneKey(name: string): string {
  return /^\w+:\S/.test(name)
    ? `Put a space after the colon in ${quote(name)}.`
    : `${quote(name)} has no value. If it belongs to the text before the comma, put that whole text in quotes.`;
}

function at(node: unknown, message: string): TextFault {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { start, end, message };
}

function refuse(node: unknown, message: string): never {
  throw new Unreadable(at(node, message));
}
