import { isDeepStrictEqual } from "node:util";
import { pick } from "es-toolkit";
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { isRecord } from "../shape/schema.ts";
import { oneLine, withWordsOf } from "./spelling.ts";

type Data = Record<string, unknown>;

const MERGE = "<<";

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

function isBlock(node: unknown): node is YAMLMap | YAMLSeq {
  return isCollection(node) && !node.flow;
}

/** Walks the text and the wanted data together, and copies all that already says what is wanted. */
class Rewriter {
  /** What each anchor stands for in the new text, so far. */
  readonly #anchors = new Map<string, unknown>();

  constructor(readonly text: string) {}

  /** A block ends with its last line, and so holds that line's comment. */
  endOf(node: unknown): number {
    if (!isBlock(node)) {
      let end = (isNode(node) && node.range?.[1]) || 0;
      while (end > startOf(node) && /\s/.test(this.text.charAt(end - 1))) end--;
      return end;
    }
    const last = isMap(node) ? node.items.at(-1)?.value : node.items.at(-1);
    return this.#lineEnd(this.endOf(last));
  }

  /** The text from `start` to the end of a node, with the node made to say `wanted`. */
  upTo(start: number, node: unknown, wanted: unknown, inFlow: boolean): string {
    const before = this.text.slice(start, startOf(node));
    const kept = this.#edited(node, wanted, inFlow);
    if (isNode(node) && node.anchor) this.#anchors.set(node.anchor, wanted);
    if (kept !== undefined) return before + kept;
    const written = oneLine(wanted, inFlow);
    if (before.includes("#")) return `${before}  ${written}`;
    return isBlock(node) || before.endsWith(":")
      ? `${before.trimEnd()} ${written}`
      : before + written;
  }

  #lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  /** Undefined where the node has to be written anew. */
  #edited(node: unknown, wanted: unknown, inFlow: boolean): string | undefined {
    const source = (): string => this.text.slice(startOf(node), this.endOf(node));
    if (isAlias(node)) {
      return isDeepStrictEqual(this.#anchors.get(node.source), wanted) ? source() : undefined;
    }
    if (isScalar(node)) {
      return node.value === wanted ? source() : withWordsOf(source(), node.value, wanted);
    }
    if (isMap(node) && isRecord(wanted)) {
      const isSame = node.items.length + Object.keys(wanted).length === 0;
      return isSame ? source() : this.#map(node, wanted, inFlow || node.flow === true);
    }
    if (!isSeq(node) || !Array.isArray(wanted) || node.items.length !== wanted.length) {
      return undefined;
    }
    let position = startOf(node);
    const items = node.items.map((item, index) => {
      const start = position;
      position = this.endOf(item);
      return this.upTo(start, item, wanted[index], inFlow || node.flow === true);
    });
    return items.join("") + this.text.slice(position, this.endOf(node));
  }

  /** What `<<` gives in the new text. Undefined if it cannot stay. */
  #inherited(merge: Pair | undefined, wanted: Data): Data | undefined {
    // What is spelt out here, and not copied, is edited where it stands.
    if (isMap(merge?.value)) {
      const keys = merge.value.items.map(keyOf).filter((key) => Object.hasOwn(wanted, key));
      return keys.length > 0 ? pick(wanted, keys) : undefined;
    }
    const sources = isSeq(merge?.value) ? merge.value.items : [merge?.value];
    const copied = sources.map((source) => isAlias(source) && this.#anchors.get(source.source));
    if (!copied.every(isRecord)) return undefined;
    const inherited: Data = Object.assign({}, ...copied.toReversed());
    return Object.keys(inherited).every((key) => Object.hasOwn(wanted, key))
      ? inherited
      : undefined;
  }

  /** The keys to write, in order, each with the pair that it is made from. */
  #layOut(map: YAMLMap, wanted: Data): [string, Pair | undefined][] {
    const pairs = new Map(map.items.map((pair) => [keyOf(pair), pair]));
    const inherited = this.#inherited(pairs.get(MERGE), wanted);
    const gone = [...pairs.keys()].filter((key) => key !== MERGE && !Object.hasOwn(wanted, key));
    const added = Object.keys(wanted).filter(
      (key) => !pairs.has(key) && !isDeepStrictEqual(inherited?.[key], wanted[key]),
    );
    // One key for another is a new name, which keeps its comments.
    const renamed = gone.length === 1 && added.length === 1 ? pairs.get(gone[0] ?? "") : undefined;
    const own = [...pairs.keys()].filter((key) => !gone.includes(key));
    const keys = inherited ? [...own, ...added] : Object.keys(wanted);
    return keys.map((key) => [key, pairs.get(key) ?? renamed]);
  }

  #map(map: YAMLMap, wanted: Data, inFlow: boolean): string | undefined {
    const [first, last] = [map.items[0], map.items.at(-1)];
    const entries = this.#layOut(map, wanted);
    if (!first || !last || entries.length === 0) return undefined;
    const { text } = this;
    const column = startOf(first.key) - text.lastIndexOf("\n", startOf(first.key) - 1) - 1;
    const separator = inFlow ? ", " : `\n${" ".repeat(column)}`;
    const endOfPair = ({ value }: Pair): number =>
      inFlow ? this.endOf(value) : this.#lineEnd(this.endOf(value));
    const leads = new Map(
      map.items.map((pair, index) => {
        const previous = map.items[index - 1];
        return [pair, previous ? text.slice(endOfPair(previous), startOf(pair.key)) : separator];
      }),
    );

    const written = entries.map(([key, pair]) => {
      if (!pair) return `${separator}${oneLine(key, inFlow)}: ${oneLine(wanted[key], inFlow)}`;
      const keyEnd = this.endOf(pair.key);
      const name = key === keyOf(pair) ? text.slice(startOf(pair.key), keyEnd) : key;
      const own = key === MERGE ? this.#inherited(pair, wanted) : wanted[key];
      const value =
        key === MERGE && !isMap(pair.value)
          ? text.slice(keyEnd, this.endOf(pair.value))
          : this.upTo(keyEnd, pair.value, own, inFlow);
      return leads.get(pair) + name + value + text.slice(this.endOf(pair.value), endOfPair(pair));
    });
    const body = written.join("").replace(inFlow ? /^\s*,\s*/ : /^\s*/, "");
    if (!map.flow) return body;
    const opening = text.slice(startOf(map), startOf(first.key));
    return opening + body + text.slice(endOfPair(last), this.endOf(map));
  }
}

/**
 * A readable file's text, made to hold `wanted`. Lines, comments and anchors stay where they can.
 * Whatever copied a value that has changed keeps what `wanted` gives it.
 */
export function rewrite(text: string, wanted: Data): string {
  const { contents } = parseDocument(text);
  const rewriter = new Rewriter(text);
  const [key = "", rows] = Object.entries(wanted)[0] ?? [];
  const present = isMap(contents) ? contents.items[0]?.value : undefined;
  const rest = text.slice(rewriter.endOf(contents));
  if ((isMap(present) && present.items.length > 0) || !isRecord(rows)) {
    return rewriter.upTo(0, contents, wanted, false) + rest;
  }
  // The first rows of a file get a line each.
  const lines = Object.entries(rows).map(([id, row]) => `\n  ${id}: ${oneLine(row, false)}`);
  return `${text.slice(0, startOf(contents))}${key}:${lines.join("")}${rest || "\n"}`;
}
