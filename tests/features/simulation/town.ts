import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { untyped } from "../../../server/store/index.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

/** How far back a move looks for a record to act on. */
const RECENT = 12;

/** The users of a simulation, and its one source of chance. */
export class Town {
  readonly #random;

  constructor(
    readonly app: TestApp,
    readonly players: Client[],
    readonly admins: Client[],
    seed: number,
  ) {
    this.#random = xoroshiro128plus(seed);
  }

  between(low: number, high: number): number {
    return uniformInt(this.#random, low, high);
  }

  oneIn(odds: number): boolean {
    return this.between(1, odds) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, Math.max(items.length - 1, 0))] as Item;
  }

  /** Admins play too, so that they run into their own characters. */
  get everyone(): Client[] {
    return [...this.players, ...this.admins];
  }

  user(id: string): Client | undefined {
    return this.everyone.find((user) => user.id === id);
  }

  rows(table: string, where: object = {}): Promise<Json[]> {
    const select = untyped(this.app.store.db).selectFrom(table).selectAll();
    return select.where((eb) => eb.and(where)).execute();
  }

  /** One of the newest rows that match. */
  async recent(table: string, where: object = {}, limit = RECENT): Promise<Json> {
    const rows = await untyped(this.app.store.db)
      .selectFrom(table)
      .selectAll()
      .where((eb) => eb.and(where))
      .orderBy("id", "desc")
      .limit(limit)
      .execute();
    return this.pick(rows);
  }
}
