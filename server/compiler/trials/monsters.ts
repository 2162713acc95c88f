import { npcFrom, statBlockFields } from "../../engine/encounters/index.ts";
import { MissingValue } from "../../engine/errors.ts";
import { createEnv } from "../../engine/formula/env.ts";
import { type Game, isRequired, orRefusal } from "../../engine/index.ts";
import { playRulesOf } from "../../engine/procedure/index.ts";
import { programOf } from "../../engine/program/index.ts";
import type { Fault } from "../diagnostic.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { Sampler } from "./samples.ts";

/** Finds what fights read of any actor, and a monster with only its required fields would lack. */
export function findMonsterFaults(game: Game): Fault[] {
  if (!game.monster) return [];
  const needed = Object.entries(statBlockFields(game)).filter(([, field]) => isRequired(field));
  const sampler = new Sampler(game, { steps: SOURCE_LIMITS.trialSteps });
  const npc = npcFrom(game, sampler.values(Object.fromEntries(needed)));
  const { fields, derived } = programOf(game).sheet;
  function isLacking(id: string): boolean {
    const field = fields[id];
    if (field) return npc.sheet[id] === undefined && !field.optional;
    const figure = derived.find((each) => each.id === id);
    return orRefusal(() => figure?.expr().run(createEnv(npc))) instanceof MissingValue;
  }
  return [...(playRulesOf(game).npcReads ?? [])].filter(isLacking).map((id) => ({
    path: ["monster"],
    atKey: true,
    message: `Fights read "${id}", which a monster would lack. Give monsters a field "${id}", or mark the actions that read it "characters_only".`,
  }));
}
