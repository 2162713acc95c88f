import type { LoggedCheck, Part, Secret } from "../../engine/encounters/index.ts";
import { type Game, sheetFields, strictest } from "../../engine/index.ts";
import type { Ability, Fighter } from "./state.ts";

/** Exact resources and standing orders. */
export function ownSecret({ id }: Fighter): Secret {
  return { actor_id: id, visibility: "owner_and_staff" };
}

/** As private as the sheet says that these fields are, and for an NPC never public. */
export function sheetSecret(game: Game, fighter: Fighter, ...fields: string[]): Secret {
  const levels = fields.map((field) => sheetFields(game)[field]?.visibility);
  const visibility = strictest([...levels, fighter.npc ? "owner_and_staff" : "public"]);
  return { actor_id: fighter.id, visibility };
}

/** Marks the sheet's fields within one input of a check, such as `attacker`. */
export function inputSecrets(game: Game, fighter: Fighter, input: string): LoggedCheck["secrets"] {
  return ["stats", "skills", "potency", "armor"]
    .map((field) => ({ input: `${input}.${field}`, secret: sheetSecret(game, fighter, field) }))
    .filter(({ secret }) => secret.visibility !== "public");
}

/** Who may know that it exists, and what it is called. */
export function abilitySecret(game: Game, fighter: Fighter, ability: Ability): Secret {
  const visibility = strictest([ability.visibility, sheetFields(game).abilities?.visibility]);
  return { actor_id: fighter.id, visibility };
}

export function abilityNumbersSecret(game: Game, fighter: Fighter, ability: Ability): Secret {
  const { visibility } = sheetSecret(game, fighter, "abilities");
  return { actor_id: fighter.id, visibility: strictest([visibility, ability.visibility]) };
}

export function abilityName(game: Game, fighter: Fighter, ability: Ability): Part {
  return {
    secret: abilitySecret(game, fighter, ability),
    parts: [{ strong: fighter.texts[ability.id]?.name ?? "" }],
    otherwise: "a hidden ability",
  };
}
