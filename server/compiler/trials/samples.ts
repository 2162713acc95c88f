import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import {
  asList,
  boundsOf,
  type Dice,
  type Field,
  type Fields,
  type Game,
  isRequired,
  mapEntries,
  member,
  rowsOf,
  type Sheet,
  type Value,
  type Values,
} from "../../engine/index.ts";

/** How far above its least a number is drawn. Small ones meet most requirements. */
const SPANS = [3, 3, 6, 12, 60];
const MOST_EXTRA_ENTRIES = 2;
/** Making a value takes about as long as this many steps of a formula. */
const STEPS_PER_VALUE = 20;

/** What is left of the work that one game's trials may take. */
export interface WorkLeft {
  steps: number;
}

export function seededDice(seed: number): Dice {
  const random = xoroshiro128plus(seed);
  // The first numbers from a small seed are much alike.
  random.jump();
  return { roll: (sides) => uniformInt(random, 1, sides) };
}

/** Makes up values that fit their fields. The same rules always get the same values. */
export class Sampler {
  readonly #game: Game;
  readonly #budget: WorkLeft;
  readonly #dice = seededDice(1);
  /** The rows that each field has not had yet, so that every row gets its turn. */
  readonly #decks = new Map<Field, string[]>();

  constructor(game: Game, budget: WorkLeft) {
    this.#game = game;
    this.#budget = budget;
  }

  /** A whole number from 0 to just below `count`. */
  below(count: number): number {
    return this.#dice.roll(Math.max(1, count)) - 1;
  }

  number(min: number, max: number): number {
    const span = SPANS[this.below(SPANS.length)] ?? 0;
    const least = Math.min(Math.max(min, -span), max);
    return least + this.below(Math.min(span, max - least) + 1);
  }

  values(fields: Fields = {}, sheet: Sheet = {}): Values {
    return mapEntries(fields, (field) => this.value(field, sheet));
  }

  /** `sheet` is what an `entry` picks from. */
  value(field: Field, sheet: Sheet = {}): Value {
    this.#budget.steps -= STEPS_PER_VALUE;
    if (this.#budget.steps < 0 || (!isRequired(field) && this.below(2) === 0)) return undefined;
    const { min, max } = boundsOf(field);
    switch (field.type) {
      case "number":
        return this.number(min, max);
      case "text":
        return String.fromCodePoint(0x61 + this.below(26));
      case "flag":
        return this.below(2) === 0;
      case "choice":
        return this.#deal(field, field.table);
      case "entry": {
        const entries = asList(sheet[field.list]);
        return member(entries[this.below(entries.length)], "id");
      }
      case "track":
        if (!field.marks) return this.number(min, max);
        return this.#byRow(field.marks, () => this.below(2));
      case "map":
        return this.#byRow(field.table, () => this.value(field.of, sheet));
      case "record":
        return this.values(field.fields, sheet);
      case "list": {
        const length = Math.min(max, min + this.below(MOST_EXTRA_ENTRIES + 1));
        const entries = Array.from({ length }, () => this.value(field.of, sheet));
        return entries.filter((entry) => entry !== undefined);
      }
    }
  }

  #offered(table: string): string[] {
    return rowsOf(this.#game, table).flatMap(({ id, retired }) => (retired ? [] : id));
  }

  #byRow(table: string, make: () => Value): Values {
    const entries = this.#offered(table).map((id) => [id, make()]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  #deal(field: Field, table: string): string | undefined {
    const left = this.#decks.get(field) ?? [];
    const deck = left.length > 0 ? left : this.#offered(table);
    this.#decks.set(field, deck);
    return deck.splice(this.below(deck.length), 1)[0];
  }
}
