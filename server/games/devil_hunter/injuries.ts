import type { Part } from "../../engine/encounters/index.ts";
import type { Game } from "../../engine/index.ts";
import { afflict, liftKinds } from "./conditions.ts";
import { type Fight, named, nextId, say } from "./fight.ts";
import { fallen } from "./fighter.ts";
import { row } from "./rules.ts";
import type { Fighter, Injury } from "./state.ts";

type Wound = Omit<Injury, "id">;

export function injuryLabel(game: Game, { severity, location }: Wound): string {
  const place = location ? ` (${row(game, "locations", location).label})` : "";
  return `${row(game, "severities", severity).label} injury${place}`;
}

/** The caller has already told the log of the injury. This tells it what follows. */
export function injure(fight: Fight, fighter: Fighter, wound: Wound, cause: Part[]): void {
  const { game } = fight;
  const wasStanding = !fallen(game, fighter);
  fighter.sheet.injuries.push({ id: nextId(fight), ...wound });
  if (row(game, "severities", wound.severity).dying) {
    afflict(fight, fighter, "dying", { cause });
  } else if (wasStanding && fallen(game, fighter)) {
    say(fight, "fall", [named(fighter), " is ", { strong: "incapacitated" }, "."]);
  }
}

export function heal(fight: Fight, fighter: Fighter, injury: Injury): void {
  const isMortal = ({ severity }: Injury): boolean =>
    row(fight.game, "severities", severity).dying === true;
  fighter.sheet.injuries = fighter.sheet.injuries.filter((other) => other !== injury);
  if (!isMortal(injury) || fighter.sheet.injuries.some(isMortal)) return;
  liftKinds(fight, fighter, ["dying"]);
  fighter.fate = null;
}

export function meetFate(fight: Fight, fighter: Fighter, fate: "stable" | "dead"): void {
  fighter.fate = fate;
  if (fate === "dead") {
    fighter.conditions = [];
    say(fight, "death", [named(fighter), " ", { strong: "dies" }, "."]);
  } else {
    fighter.conditions = fighter.conditions.filter(({ kind }) => kind !== "dying");
    say(fight, "fall", [named(fighter), " is ", { strong: "stable" }, ", but incapacitated."]);
  }
}
