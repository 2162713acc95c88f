import type {
  LogEntry,
  LoggedCheck,
  Part,
  Play,
  Setting,
  Step,
} from "../../engine/encounters/index.ts";
import { RuleError } from "../../engine/index.ts";
import type { Fighter, State } from "./state.ts";

/** A state to read. */
export interface Scene extends Setting {
  state: State;
}

/** One step in the making. It changes its own copy of the state. */
export interface Fight extends Scene, Play {
  log: LogEntry[];
}

/** Copies what a step may change, and shares the rest. A deep clone slows simulations. */
function copyOf(state: State): State {
  const fighters = state.fighters.map((fighter) => ({
    ...fighter,
    sheet: { ...fighter.sheet, injuries: [...fighter.sheet.injuries] },
    used: { ...fighter.used },
    conditions: fighter.conditions.map((condition) => ({ ...condition })),
    modifiers: [...fighter.modifiers],
  }));
  return { ...state, fighters, effects: [...state.effects] };
}

export function step(state: State, play: Play, work: (fight: Fight) => void): Step<State> {
  const fight: Fight = { ...play, state: copyOf(state), log: [] };
  work(fight);
  return { state: fight.state, log: fight.log };
}

export function say(fight: Fight, kind: string, parts: Part[], check?: LoggedCheck): void {
  fight.log.push({ kind, round: fight.state.round, parts, ...(check && { checks: [check] }) });
}

export function named({ id }: Fighter): Part {
  return { actor_id: id };
}

export function nextId({ state }: Fight): string {
  state.last_id += 1;
  return `#${state.last_id}`;
}

export function refuseField(field: string, message: string): never {
  throw new RuleError([{ rule: "input", field, message }]);
}

export function fighterOf({ state }: Scene, id: unknown, field = "target_id"): Fighter {
  return (
    state.fighters.find((fighter) => fighter.id === id) ??
    refuseField(field, "That actor is not in this fight.")
  );
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}
