import type { SelectQueryBuilder } from "kysely";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { conflict, invalid, type Problem } from "../../runtime/index.ts";
import type { Db, Row, Tables } from "../../store/index.ts";
import type { Participant, SceneRow } from "./load.ts";
import { findSceneRules, NO_LONGER } from "./scene-rules.ts";

export type Claim = Row<"scene_claims"> & { reversed_by_id: number | null };

/** Whether a claim stands is read from the character's history, so the two cannot disagree. */
export function selectClaims(db: Db): SelectQueryBuilder<Tables, "scene_claims", Claim> {
  return db
    .selectFrom("scene_claims")
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom("character_changes")
        .select("character_changes.id")
        .whereRef("character_changes.reverses_id", "=", "scene_claims.change_id")
        .as("reversed_by_id"),
    );
}

export function paidIn(week: string, claims: Claim[]): number {
  return claims
    .filter((claim) => claim.week === week && claim.reversed_by_id === null)
    .reduce((sum, claim) => sum + claim.amount, 0);
}

export function claimFor(scene: SceneRow, { claims }: Participant): Claim | undefined {
  return claims.find((claim) => claim.scene_id === scene.id);
}

/** Why this participant cannot claim this scene now, if that is so. */
export function claimRefusal(
  rules: RuleSet,
  scene: SceneRow,
  participant: Participant,
): Problem | null {
  const { name, status, claims } = participant;
  if (scene.status === "pending") return conflict("This scene has not been approved yet.");
  if (scene.status !== "approved") return conflict(`This scene was ${scene.status}.`);
  if (status !== "confirmed") return conflict(`${name} was dropped from this scene.`);

  const made = claimFor(scene, participant);
  if (made?.reversed_by_id) {
    return conflict(`Staff reversed the claim of ${name}, and it cannot be made again.`);
  }
  if (made) return conflict(`${name} has already claimed this scene.`);
  if (claims.some((claim) => claim.link_id === scene.link_id)) {
    return conflict(`${name} has already claimed another scene with this Discord link.`);
  }

  const sceneRules = findSceneRules(rules, scene.game);
  if (!sceneRules) return conflict(NO_LONGER);
  const { reward, weekly_cap, currencyLabel } = sceneRules;
  const paid = paidIn(scene.week, claims);
  if (paid + reward <= weekly_cap) return null;
  return invalid(
    `${name} has claimed ${paid} ${currencyLabel} for the week of ${scene.week}, and the weekly cap is ${weekly_cap}.`,
  );
}
