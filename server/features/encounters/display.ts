import type { Part, Procedure, Risk, Setting, WholeBoard } from "../../engine/encounters/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";

/** All that reading an encounter needs from its rules. It is stored, so that no list loads them. */
export interface Display {
  risk: Risk;
  board: WholeBoard;
  round: number;
  join_form: FormSchema;
  manager_form: FormSchema;
  /** Null unless it is running. */
  running: {
    current_actor_id: string | null;
    advance_label: string | null;
    unsettled: Part[];
    dying: string[];
  } | null;
}

interface Displayed {
  status: string;
  procedure: Procedure;
  state: unknown;
  setting: Setting;
}

export function displayOf({ status, procedure, state, setting }: Displayed): Display {
  const { round, current_actor_id, advance, unsettled, dying } = procedure.standing(state, setting);
  const running = { current_actor_id, advance_label: advance?.label ?? null, unsettled, dying };
  return {
    risk: setting.risk,
    board: procedure.board(state, setting),
    round,
    join_form: procedure.joinForm(setting.game, false),
    manager_form: procedure.joinForm(setting.game, true),
    running: status === "active" ? running : null,
  };
}
