import { fold, looseKey } from "../engine/fold.ts";
import { nearest } from "../engine/index.ts";
import { quote, Unreadable } from "./faults.ts";

const MAX_LISTED = 8;
const MAX_NAME = 200;
/** Each suggestion reads every name, so a file of nothing but strangers gets only the first. */
const MAX_SUGGESTIONS = 200;

interface Named {
  id: string;
  label: string;
  aliases?: readonly string[] | undefined;
}

/** Finds things by id or label, whatever the letter case, accents and spacing. It never guesses. */
export class Names<Item extends Named> {
  readonly #items: readonly Item[];
  readonly #byKey = new Map<string, Item[]>();
  readonly #keyOf: (name: string) => string;
  #suggestions = 0;

  /** Punctuation tells `people` apart. */
  constructor(items: readonly Item[], kind: "terms" | "people" = "terms") {
    this.#items = items;
    this.#keyOf = kind === "terms" ? looseKey : fold;
    for (const item of items) {
      for (const key of new Set([item.id, item.label, ...(item.aliases ?? [])].map(this.#keyOf))) {
        const named = this.#byKey.get(key);
        if (named) named.push(item);
        else this.#byKey.set(key, [item]);
      }
    }
  }

  all(typed: string): readonly Item[] {
    const found = this.#byKey.get(this.#keyOf(typed)) ?? [];
    const byId = found.filter(({ id }) => id === typed);
    return byId.length > 0 ? byId : found;
  }

  /** The one item with this name. `noun` is what the complaint calls it. */
  one(typed: string, noun: string): Item {
    const found = this.all(typed);
    if (found.length > 1) {
      const options = found.slice(0, MAX_LISTED).map(({ id, label }) => `${label} (${id})`);
      throw new Unreadable(`${quote(typed)} could be ${options.join(" or ")}. Write which.`);
    }
    if (found[0]) return found[0];
    throw new Unreadable(`There is no ${noun} ${quote(typed)}.${this.#hint(typed)}`);
  }

  /** What was most likely meant: a misspelling, or the beginning of a longer name. */
  nearest(typed: string): Item | undefined {
    if (typed.length > MAX_NAME || ++this.#suggestions > MAX_SUGGESTIONS) return undefined;
    const key = this.#keyOf(typed);
    const keys = [...this.#byKey.keys()];
    const meant = keys.find((other) => other.startsWith(`${key} `)) ?? nearest(key, keys);
    return meant === undefined ? undefined : this.#byKey.get(meant)?.[0];
  }

  #hint(typed: string): string {
    const meant = this.nearest(typed);
    if (meant) return ` Did you mean ${quote(meant.label)}?`;
    if (this.#items.length === 0 || this.#items.length > MAX_LISTED) return "";
    return ` There are: ${this.#items.map(({ label }) => label).join(", ")}.`;
  }
}
