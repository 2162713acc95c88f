import { LRUCache } from "lru-cache";
import type { Chance, Command, Risk, Secret, SeesSecret } from "../engine/encounters/index.ts";
import type { Game } from "../engine/index.ts";
import { odds, type State } from "../engine/procedure/index.ts";

export interface OddsQuestion {
  rulesHash: string;
  game: Game;
  risk: Risk;
  /** By actor. */
  names: Record<string, string>;
  state: State;
  command: Command;
  /** The secrets that the asker may know. */
  known: Secret[];
}

/** Each question brings a new copy of its game, which would be compiled again. */
const recentGames = new LRUCache<string, Game>({ max: 4 });

export function encounterOdds(question: OddsQuestion): Chance[] {
  const { rulesHash, risk, names, state, command, known } = question;
  const key = `${rulesHash} ${question.game.id}`;
  const game = recentGames.get(key) ?? question.game;
  recentGames.set(key, game);
  const sees: SeesSecret = ({ actor_id, visibility }) =>
    known.some((secret) => secret.actor_id === actor_id && secret.visibility === visibility);
  const setting = { game, risk, sees, nameOf: (id: string): string => names[id] ?? "" };
  return odds(state, command, setting);
}
