import type { Part, Risk, Setting, WholeBoard } from "../../engine/encounters/index.ts";
import { board, joinForm, type State, standing } from "../../engine/procedure/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";

/** All that reading an encounter needs from its rules. It is stored, so that no list loads them. */
export interface Display {
  risk: Risk;
  board: WholeBoard;
  round: number;
  victory: Part[] | null;
  join_form: FormSchema;
  manager_form: FormSchema;
  /** Null unless it is running. */
  running: {
    current_actor_id: string | null;
    advance_label: string | null;
    turn_actor_ids: string[];
    unsettled: Part[];
    dying: string[];
  } | null;
}

interface Displayed {
  status: string;
  state: State;
  setting: Setting;
}

export function displayOf(
  { status, state, setting }: Displayed,
  now = standing(state, setting),
): Display {
  const { round, current_actor_id, advance, unsettled, dying, victory } = now;
  const turns = { advance_label: advance?.label ?? null, turn_actor_ids: advance?.actor_ids ?? [] };
  return {
    risk: setting.risk,
    board: board(state, setting),
    round,
    victory,
    join_form: joinForm(setting.game, false),
    manager_form: joinForm(setting.game, true),
    running: status === "active" ? { current_actor_id, ...turns, unsettled, dying } : null,
  };
}
