import { type Alias, type Document, isAlias, type Node, visit } from "yaml";
import { nearest } from "../../engine/index.ts";
import { quote } from "../wording.ts";
import { faultAt, NEEDS_QUOTES, type TextFault } from "./syntax.ts";

/** What each alias stands for, in written order; `undefined` where no anchor precedes it. */
export type Aliases = Map<Alias, Node | undefined>;

/** One pass, where the library's `resolve` takes one for each alias. */
export function findAliases(document: Document.Parsed): Aliases {
  const anchors = new Map<string, Node>();
  const aliases: Aliases = new Map();
  visit(document, {
    Node(_key, node): void {
      if (isAlias(node)) aliases.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return aliases;
}

/** One fault for each name that no anchor has, unless the anchor is in text that was not read. */
export function missingAnchors(aliases: Aliases, text: string, unread: string): TextFault[] {
  const seen = new Set(unread.match(/[\w-]+/g));
  const anchors = new Set(text.match(/(?<=&)[\w-]+/g));
  return [...aliases].flatMap(([alias, target]) => {
    const name = alias.source;
    if (target || seen.has(name)) return [];
    seen.add(name);
    const suggestion = anchors.has(name) ? undefined : nearest(name, anchors);
    const advice = suggestion ? "" : ` ${NEEDS_QUOTES}`;
    const message = `Nothing above is marked ${quote(`&${name}`)}.${advice}`;
    return [{ ...faultAt(alias, message), suggestion }];
  });
}
