import {
  type Entrant,
  type Play,
  type Procedure,
  startWith,
} from "../../engine/encounters/index.ts";
import type { Env } from "../../engine/formula/env.ts";
import { type CharacterState, orRefusal, RuleError, type Values } from "../../engine/index.ts";
import type { Plan, SimulationProgram } from "../../engine/procedure/compile-simulation.ts";
import { standardProcedure } from "../../engine/procedure/index.ts";
import { characterOf, whyOut } from "../../engine/procedure/sheets.ts";
import { actorOf, type State, type Table } from "../../engine/procedure/state.ts";
import { tacticEnv } from "../../engine/procedure/tactic-scope.ts";
import { programOf } from "../../engine/program.ts";
import type { Injury, Outcome } from "../arena.ts";
import { harmToTracks, recordsGained } from "../injuries.ts";

/** One fight under the standard procedure. It changes only by the commands that people could send. */
export class Bout implements Table {
  readonly game: Play["game"];
  readonly risk: Play["risk"];
  readonly nameOf: Play["nameOf"];
  readonly rules: SimulationProgram;
  readonly fighters: Entrant[];
  state: State;
  readonly #procedure: Procedure<State>;

  constructor(
    readonly teams: Entrant[][],
    readonly play: Play,
  ) {
    ({ game: this.game, risk: this.risk, nameOf: this.nameOf } = play);
    this.rules = programOf(this.game).simulation;
    this.fighters = teams.flat();
    this.#procedure = standardProcedure(this.game.id);
    this.state = startWith(this.#procedure, this.fighters, play);
  }

  /** With null, as the referee. */
  act(fighter: Entrant | null, action: string, input: Values): void {
    const command = { actor_id: fighter?.id ?? null, action, input, author: null };
    this.state = this.#procedure.act(this.state, command, this.play).state;
  }

  advance(): void {
    this.state = this.#procedure.advance(this.state, this.play).state;
  }

  now({ id }: Entrant): CharacterState {
    return characterOf(this, actorOf(this, id));
  }

  envOf(fighter: Entrant, opponent?: Entrant, roll?: Values): Env {
    const { sheet, balances } = fighter;
    const around = { before: { sheet, balances }, opponent: opponent && this.now(opponent), roll };
    return tacticEnv(this.now(fighter), around);
  }

  isOut(fighter: Entrant): boolean {
    const isFallen = whyOut(this, actorOf(this, fighter.id)) !== null;
    return isFallen || this.rules.out.run(this.envOf(fighter)) === true;
  }

  /** A side gangs up on the first opponent who still stands. */
  opponentOf(fighter: Entrant): Entrant | undefined {
    const own = this.teams.findIndex((team) => team.includes(fighter));
    const others = [...this.teams.slice(own + 1), ...this.teams.slice(0, own)];
    return others.flat().find((other) => !this.isOut(other));
  }

  /** Carries out the first plan that fits and is allowed. It is a fault in the tactics if all that fit are refused. */
  follow<Each extends Plan>(
    fighter: Entrant,
    plans: Each[],
    env: Env,
    carryOut: (plan: Each, input: Values) => void,
  ): Each | undefined {
    let refusal: RuleError | undefined;
    for (const plan of plans) {
      if (!plan.when.run(env)) continue;
      const result = orRefusal(() => carryOut(plan, plan.input(env)));
      if (!(result instanceof RuleError)) return plan;
      refusal ??= result;
    }
    if (refusal) throw this.stuck(fighter, refusal.message);
    return undefined;
  }

  stuck({ id }: Entrant, why: string): RuleError {
    const file = `games/${this.game.id}/encounters.yaml`;
    return new RuleError(
      `${this.nameOf(id)} came to a turn that cannot be played. ${why} In ${file}, give "simulation" a tactic for this, or say that such a fighter is out.`,
    );
  }

  outcome(rounds: number, winners: string[]): Outcome {
    const injuries = this.fighters.map((each): [string, Injury[]] => {
      const records = recordsGained(this.#procedure, this.state, each, this.play);
      const tracks = harmToTracks(this.game, each.sheet, this.now(each).sheet);
      return [each.id, [...tracks, ...records]];
    });
    return {
      rounds,
      winners,
      out: this.fighters.filter((each) => this.isOut(each)).map(({ id }) => id),
      injuries: new Map(injuries),
    };
  }
}
