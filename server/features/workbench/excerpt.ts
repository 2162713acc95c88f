import type { Excerpt } from "./api.ts";

/** How much of a long list a page is sent. The command line asks for all of it. */
export const SHOWN = 200;

export function excerptOf<Item>(items: Item[], shown = SHOWN): Excerpt<Item> {
  return { items: items.slice(0, shown), total: items.length };
}
