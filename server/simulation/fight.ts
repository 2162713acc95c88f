import type { Entrant, Play } from "../engine/encounters/index.ts";
import { orRefusal, RuleError, type Values } from "../engine/index.ts";
import type {
  PlannedAction,
  SimulationProgram,
  TacticProgram,
} from "../engine/procedure/compile/simulation.ts";
import { isOut } from "../engine/procedure/conditions.ts";
import { type Frame, frameOf } from "../engine/procedure/frame.ts";
import * as procedure from "../engine/procedure/index.ts";
import { actorOf, type Stage } from "../engine/procedure/stage.ts";
import type { FightResult } from "./arena.ts";
import { injuriesOf } from "./injuries.ts";

export interface TriedAction<Each extends PlannedAction = TacticProgram> {
  plan: Each;
  input: Values;
}

/** One fight. It changes only by the commands that people could send. */
export class SimulatedFight {
  readonly rules: SimulationProgram;
  readonly fighters: Entrant[];
  readonly stage: Stage;

  constructor(
    readonly teams: Entrant[][],
    readonly play: Play,
  ) {
    this.fighters = teams.flat();
    let state = procedure.emptyState();
    for (const fighter of this.fighters) state = procedure.join(state, fighter, play).state;
    this.stage = procedure.stageOf(procedure.start(state, play).state, play);
    this.rules = this.stage.rules.simulation;
  }

  get state(): procedure.State {
    return this.stage.state;
  }

  take({ state }: procedure.CommandResult): void {
    this.stage.state = state;
  }

  /** With null, as the referee. */
  act(actor_id: string | null, action: string, input: Values): void {
    this.take(procedure.act(this.state, { actor_id, action, input, author: null }, this.play));
  }

  advance(...ids: string[]): void {
    this.take(procedure.advance(this.state, ids, this.play));
  }

  frameOf(id: string, opponent?: string, roll?: Values): Frame {
    return frameOf(this.stage, id, { opponent: { value: opponent }, roll: { value: roll } });
  }

  isOut(id: string): boolean {
    return (
      isOut(this.stage, actorOf(this.stage, id)) || this.rules.out?.run(this.frameOf(id)) === true
    );
  }

  /** Unless the rules say otherwise, a side gangs up on the first opponent who still stands. */
  opponentOf(id: string): string | undefined {
    if (this.rules.opponent) return this.rules.opponent.run(this.frameOf(id)) as string | undefined;
    const own = this.teams.findIndex((team) => team.some((each) => each.id === id));
    const others = [...this.teams.slice(own + 1), ...this.teams.slice(0, own)];
    return others.flat().find((other) => !this.isOut(other.id))?.id;
  }

  /** Carries out the first attempt that the rules allow. Otherwise it gives their first refusal, if any. */
  follow<Each extends PlannedAction>(
    attempts: Iterable<TriedAction<Each>>,
    carryOut: (attempt: TriedAction<Each>) => void,
  ): Each | RuleError | undefined {
    let refusal: RuleError | undefined;
    for (const attempt of attempts) {
      const result = orRefusal(() => carryOut(attempt));
      if (!(result instanceof RuleError)) return attempt.plan;
      refusal ??= result;
    }
    return refusal;
  }

  /** As `follow`, where a fighter must be able to do what fits. */
  insist<Each extends PlannedAction>(
    id: string,
    attempts: Iterable<TriedAction<Each>>,
    carryOut: (attempt: TriedAction<Each>) => void,
  ): Each | undefined {
    const result = this.follow(attempts, carryOut);
    if (result instanceof RuleError) throw this.stuck(id, result.message);
    return result;
  }

  stuck(id: string, why: string): RuleError {
    const file = `games/${this.play.game.id}/encounters.yaml`;
    return new RuleError(
      `${this.play.nameOf(id)} came to a turn that cannot be played. ${why} In ${file}, give "simulation" a tactic for this, or say that such a fighter is out.`,
    );
  }

  outcome(rounds: number, winners: string[]): FightResult {
    const ids = this.fighters.map(({ id }) => id);
    return {
      rounds,
      winners,
      out: ids.filter((id) => this.isOut(id)),
      injuries: new Map(ids.map((id) => [id, injuriesOf(this.stage, id)])),
    };
  }
}
