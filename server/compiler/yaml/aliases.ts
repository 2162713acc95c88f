import { type Alias, type Document, isAlias, type Node, visit } from "yaml";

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
