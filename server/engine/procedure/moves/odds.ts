import { exactOdds } from "../../checks/odds.ts";
import { type Chance, type Command, SEES_ALL } from "../../encounters/index.ts";
import { orRefusal, RuleError } from "../../errors.ts";
import { foreseeableChecks } from "../../operations/foresight.ts";
import { inspectOperation } from "../../operations/inspect.ts";
import { characterOf } from "../sheets.ts";
import { actorOf, type Stage } from "../stage.ts";
import { moveOf, only } from "./make.ts";

const CLEARANCES = ["staff_only", "owner_and_staff"] as const;

/** The chances of the first roll that a move or an intent would make, unless it reads a secret. */
export function moveOdds(stage: Stage, { actor_id, action, input }: Command): Chance[] {
  const { game, sees = SEES_ALL } = stage;
  const actor = actorOf(stage, actor_id);
  const id = action === "declare" ? game.encounters?.contests?.move : action;
  const clearance = CLEARANCES.find((visibility) => sees({ actor_id: actor.id, visibility }));
  if (!clearance || !id || !game.moves.some((move) => move.id === id)) return [];

  const given = only(moveOf(game, id).input, { ...input, ...actor.terms });
  const request = { ...characterOf(stage, actor), id, input: given, today: undefined };
  const { checks } = inspectOperation(game, { ...request, kind: "moves" });
  const foreseeable = foreseeableChecks(game, id, clearance);
  const roll = checks.find((check) => check.result === null && foreseeable.includes(check.id));
  const odds = roll ? orRefusal(() => exactOdds(game, roll.check, roll.input)) : [];
  return odds instanceof RuleError ? [] : odds.filter(({ chance }) => chance > 0);
}
