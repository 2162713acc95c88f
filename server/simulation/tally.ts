import type { FightResult } from "./arena.ts";
import { type Report, rateOf } from "./report.ts";

interface Team {
  members: { id: string; name: string }[];
  wins: number;
  injuries: Map<string, number>;
}

function raise<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Counts how fights ended, knowing nothing of the game. */
export class Tally {
  readonly #teams: Team[];
  readonly #rounds: number[] = [];
  readonly #out = new Map<string, number>();

  constructor(teams: Team["members"][]) {
    this.#teams = teams.map((members) => ({ members, wins: 0, injuries: new Map() }));
  }

  add({ rounds, winners, out, injuries }: FightResult): void {
    this.#rounds.push(rounds);
    for (const id of out) raise(this.#out, id, 1);
    for (const team of this.#teams) {
      if (team.members.some(({ id }) => winners.includes(id))) team.wins++;
      for (const { label, amount } of team.members.flatMap(({ id }) => injuries.get(id) ?? [])) {
        raise(team.injuries, label, amount);
      }
    }
  }

  report(names: string[]): Report {
    const fights = this.#rounds.length;
    const lengths = Array.from({ length: Math.max(...this.#rounds) }, (_, index) => {
      return this.#rounds.filter((rounds) => rounds === index + 1).length;
    });
    const sides = this.#teams.map(({ members, wins, injuries }, index) => ({
      name: names[index] ?? "",
      wins: rateOf(wins, fights),
      members: members.map(({ id, name }) => ({
        name,
        out: rateOf(this.#out.get(id) ?? 0, fights),
      })),
      injuries: [...injuries]
        .map(([label, count]) => ({ label, per_fight: count / fights }))
        .sort((one, other) => other.per_fight - one.per_fight),
    }));
    const decided = this.#teams.reduce((sum, { wins }) => sum + wins, 0);
    const mean_rounds = this.#rounds.reduce((sum, rounds) => sum + rounds, 0) / fights;
    return { fights, sides, undecided: rateOf(fights - decided, fights), mean_rounds, lengths };
  }
}
