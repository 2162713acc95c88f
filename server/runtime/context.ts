import type { Logger } from "pino";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Db, Store } from "../store/index.ts";
import type { Feature } from "./feature.ts";
import { type Caller, type Viewer, viewerOf } from "./viewer.ts";
import type { Action } from "./write/action.ts";

export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
  /** 32 secret bytes in hex, for a fight's own dice. */
  seed(): string;
}

export interface RulesSource {
  /** Asked on every request, inside the transaction if there is one. */
  live(db: Db): Promise<RuleSet>;
  byHash(db: Db, hash: string): Promise<RuleSet>;
}

/** What the app injects. */
export interface Services {
  store: Store;
  rules: RulesSource;
  clock(): Date;
  dice: Dice;
  log: Logger;
  /** Where people reach the console, without a final slash, if it was configured. */
  publicUrl?: string | undefined;
}

export interface Runtime extends Services {
  features: readonly Feature[];
  /** The actions that a record of this resource can offer, from every feature. */
  actionsOn(resource: string): readonly Action[];
}

/** One request's view of the world. */
export interface Context {
  /** Inside an action, this is its transaction. */
  db: Db;
  viewer: Viewer;
  rules: RuleSet;
  /** ISO text, as the store keeps times. */
  now: string;
  runtime: Runtime;
}

export async function contextFor(
  runtime: Runtime,
  caller: Caller,
  db: Db = runtime.store.db,
): Promise<Context> {
  const rules = await runtime.rules.live(db);
  const now = runtime.clock().toISOString();
  return { db, viewer: await viewerOf(db, caller, rules), rules, now, runtime };
}
