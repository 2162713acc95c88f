// What each sheet's history adds up to. The logs only ever grow, so they are read once, and after
// that only what is new.

import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Game } from "../../../engine/index.ts";
import type { Activity } from "../../../engine/roster/question.ts";
import { type Context, Pace } from "../../../runtime/index.ts";
import type { Db, Store } from "../../../store/index.ts";
import type { ChangeKind } from "../api.ts";
import { type Character, todayIn } from "../character.ts";

/** Few enough rows to add up between two other requests. */
const STRETCH = 2000;
/** Every time zone's days begin on a quarter of an hour. */
const QUARTER_MS = 900_000;
const PLAY: ChangeKind[] = ["payout", "scene", "fight", "move"];

type Log = "ledger" | "character_changes" | "audit";
type Totals = Pick<Activity, "earned" | "spent">;

class Tally {
  readonly totals = new Map<string, Totals>();
  readonly played = new Map<string, number>();
  /** By user. */
  readonly seen = new Map<string | null, number>();
  readonly #read: Record<Log, number> = { ledger: 0, character_changes: 0, audit: 0 };
  #turn: Promise<unknown> = Promise.resolve();

  /** Never a transaction, which may yet be rolled back. */
  constructor(readonly db: Db) {}

  catchUp(): Promise<void> {
    const done = this.#turn.then(async () => {
      await this.#follow("ledger", (from, to) => this.#addAmounts(from, to));
      await this.#follow("character_changes", (from, to) => this.#addPlay(from, to));
      await this.#follow("audit", (from, to) => this.#addDoings(from, to));
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  async #follow(log: Log, add: (from: number, to: number) => Promise<void>): Promise<void> {
    const [newest] = await this.db
      .selectFrom(log)
      .select("id")
      .orderBy("id", "desc")
      .limit(1)
      .execute();
    const pace = new Pace();
    while (newest && this.#read[log] < newest.id) {
      if (pace.isDue) await pace.pause();
      const to = Math.min(newest.id, this.#read[log] + STRETCH);
      await add(this.#read[log] + 1, to);
      this.#read[log] = to;
    }
  }

  /** A reversal takes its amount off the side that it reverses, so earned less spent is the balance. */
  async #addAmounts(from: number, to: number): Promise<void> {
    const isEarning = sql`(amount > 0) = (reverses_id is null)`;
    const rows = await this.db
      .selectFrom("ledger")
      .select([
        "character_id",
        "currency",
        sql<number>`sum(case when ${isEarning} then amount else 0 end)`.as("earned"),
        sql<number>`sum(case when ${isEarning} then 0 else -amount end)`.as("spent"),
      ])
      .where((eb) => eb.between("id", from, to))
      .groupBy(["character_id", "currency"])
      .execute();
    for (const { character_id, currency, earned, spent } of rows) {
      const totals = this.totals.get(character_id) ?? { earned: {}, spent: {} };
      totals.earned[currency] = (totals.earned[currency] ?? 0) + Number(earned);
      totals.spent[currency] = (totals.spent[currency] ?? 0) + Number(spent);
      this.totals.set(character_id, totals);
    }
  }

  async #addPlay(from: number, to: number): Promise<void> {
    const rows = await this.db
      .selectFrom("character_changes")
      .select(["character_id", "created_at"])
      .where((eb) => eb.between("id", from, to))
      .where("kind", "in", PLAY)
      .where("visibility", "!=", "staff_only")
      // A move that staff make for everyone, such as ending a night, is nobody's play.
      .where((eb) => eb("kind", "!=", "move").or("actor_id", "=", eb.ref("owner_id")))
      .execute();
    for (const { character_id, created_at } of rows)
      noteTime(this.played, character_id, created_at);
  }

  async #addDoings(from: number, to: number): Promise<void> {
    const rows = await this.db
      .selectFrom("audit")
      .select(["actor_id", "at"])
      .where((eb) => eb.between("id", from, to))
      .where("visibility", "!=", "staff_only")
      .execute();
    for (const { actor_id, at } of rows) noteTime(this.seen, actor_id, at);
  }
}

function noteTime<Key>(latest: Map<Key, number>, key: Key, time: string): void {
  latest.set(key, Math.max(latest.get(key) ?? 0, Date.parse(time)));
}

const tallies = new WeakMap<Store, Tally>();
const days = new LRUCache<string, number>({ max: 50_000 });

/** Working out a day in a time zone takes longer than reading a sheet. */
function dayOf(game: Game, time: number | undefined): number | undefined {
  if (time === undefined) return undefined;
  const start = time - (time % QUARTER_MS);
  const key = `${game.time_zone} ${start}`;
  const day = days.get(key) ?? todayIn(game, new Date(start).toISOString());
  days.set(key, day);
  return day;
}

export type ActivityReader = (game: Game, sheet: Pick<Character, "id" | "owner_id">) => Activity;

/** Unfiltered, and true as of now. */
export async function readActivity({ runtime: { store } }: Context): Promise<ActivityReader> {
  const tally = tallies.get(store) ?? new Tally(store.db);
  tallies.set(store, tally);
  await tally.catchUp();
  return (game, { id, owner_id }) => {
    const activity: Activity = {
      last_played: dayOf(game, tally.played.get(id)),
      last_seen: dayOf(game, tally.seen.get(owner_id)),
      earned: {},
      spent: {},
    };
    const totals = tally.totals.get(id);
    for (const currency of game.currencies) {
      activity.earned[currency.id] = totals?.earned[currency.id] ?? 0;
      activity.spent[currency.id] = totals?.spent[currency.id] ?? 0;
    }
    return activity;
  };
}
