import {
  type Entrant,
  type PlayedOut,
  type Procedure,
  SEES_ALL,
  type Setting,
} from "../engine/encounters/index.ts";
import { describeValue, recordOfList } from "../engine/index.ts";
import { type Report, rateOf } from "./report.ts";

interface Team {
  members: (Entrant & { name: string })[];
  wins: number;
  injuries: Map<string, number>;
}

function raise<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Counts how fights ended, knowing nothing of the game but its procedure. */
export class Tally {
  readonly #teams: Team[];
  readonly #rounds: number[] = [];
  readonly #out = new Map<string, number>();

  constructor(
    readonly procedure: Procedure,
    readonly setting: Setting,
    teams: Team["members"][],
  ) {
    this.#teams = teams.map((members) => ({ members, wins: 0, injuries: new Map() }));
  }

  add({ state, rounds, winners }: PlayedOut<unknown>): void {
    this.#rounds.push(rounds);
    for (const actor of this.procedure.board(state, SEES_ALL, this.setting).actors) {
      if (actor.out) raise(this.#out, actor.id);
    }
    for (const team of this.#teams) {
      if (team.members.some(({ id }) => winners?.includes(id))) team.wins++;
      for (const member of team.members) {
        for (const label of this.#injuriesOf(state, member)) raise(team.injuries, label);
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

  /** The records that the fight would add to the sheet, by their titles. */
  #injuriesOf(state: unknown, character: Entrant): string[] {
    const { game } = this.setting;
    const departure = { character, today: 0, newId: (): string => "" };
    const { edits } = this.procedure.writeBack(state, character.id, departure, this.setting);
    return edits.flatMap((edit) => {
      const record = recordOfList(game, String(edit.path[0]));
      return edit.op === "append" && record ? describeValue(game, record, edit.value) : [];
    });
  }
}
