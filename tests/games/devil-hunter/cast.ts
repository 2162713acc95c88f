import type { Values } from "../../../server/engine/index.ts";
import { play } from "../play.ts";

export const { game, check, create, buy, apply, move, correct, award } = play("devil_hunter");

export function stats(changes: Values = {}): Values {
  return { str: 25, agi: 25, tec: 25, dur: 25, end: 25, wil: 25, ...changes };
}

export const HUMAN = { name: "Sample hunter", origin: "human", stats: stats() };
export const FIEND = {
  name: "Sample Fiend",
  origin: "fiend",
  potency: 39,
  stats: stats({ wil: 20 }),
};

/** 10 DP and 6 Technique points. */
export const human = create(HUMAN);
/** 8 DP, 4 points of each kind and 19 Blood. */
export const fiend = create(FIEND);

/** With nothing added it is worth no points, so `impact` sets its price. */
export function design(changes: Values = {}): Values {
  return {
    name: "Cut",
    rank: "c",
    skill: "close_combat",
    action: "major",
    range: "engaged",
    ...changes,
  };
}
