import type { Runtime } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { type Claim, selectClaims } from "./claims.ts";
import { findSceneRules } from "./scene-rules.ts";

/** Claims and the ledger must tell one story, about approved scenes and confirmed parts. */
async function* mismatches(db: Db): AsyncIterable<string> {
  const unfounded = await db
    .selectFrom("scene_claims as claim")
    .select(["claim.scene_id", "claim.character_id"])
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("scenes")
            .innerJoin("scene_participants as part", "part.scene_id", "scenes.id")
            .innerJoin("ledger", "ledger.character_id", "part.character_id")
            .select("scenes.id")
            .where("scenes.status", "=", "approved")
            .where("part.status", "=", "confirmed")
            .whereRef("scenes.id", "=", "claim.scene_id")
            .whereRef("scenes.week", "=", "claim.week")
            .whereRef("scenes.link_id", "=", "claim.link_id")
            .whereRef("part.character_id", "=", "claim.character_id")
            .whereRef("ledger.change_id", "=", "claim.change_id")
            .whereRef("ledger.amount", "=", "claim.amount"),
        ),
      ),
    )
    .execute();
  for (const { scene_id, character_id } of unfounded) {
    yield `The claim of character ${character_id} does not match scene ${scene_id} and the ledger.`;
  }

  const unclaimed = await db
    .selectFrom("ledger")
    .leftJoin("scene_claims as claim", "claim.change_id", "ledger.change_id")
    .select("ledger.id")
    .where("ledger.kind", "=", "scene")
    .where("claim.change_id", "is", null)
    .execute();
  for (const { id } of unclaimed) yield `Ledger entry ${id} pays for a scene that nobody claimed.`;
}

function stoodAt(changeId: number, { reversed_by_id }: Claim): boolean {
  return reversed_by_id === null || reversed_by_id > changeId;
}

async function weeklyCap(
  db: Db,
  runtime: Runtime,
  { rules_hash, game }: { rules_hash: string; game: string },
): Promise<number> {
  return findSceneRules(await runtime.rules.byHash(db, rules_hash), game)?.weekly_cap ?? 0;
}

/** Each claim is judged as things stood when it was made, under the rules of that moment. */
async function* passedCaps(db: Db, runtime: Runtime): AsyncIterable<string> {
  const claims = await db
    .selectFrom(selectClaims(db).as("claim"))
    .innerJoin("ledger", "ledger.change_id", "claim.change_id")
    .selectAll("claim")
    .select(["ledger.game", "ledger.rules_hash"])
    .orderBy("claim.character_id")
    .orderBy("claim.week")
    .orderBy("claim.change_id")
    .execute();

  // Claims come by character, and would load each version of the rules again for every one.
  const caps = new Map<string, number>();
  let standing: Claim[] = [];
  for (const claim of claims) {
    const { character_id, week, change_id } = claim;
    standing = [...standing, claim]
      .filter((other) => other.character_id === character_id && other.week === week)
      .filter((other) => stoodAt(change_id, other));
    const paid = standing.reduce((sum, { amount }) => sum + amount, 0);
    const key = `${claim.rules_hash} ${claim.game}`;
    const cap = caps.get(key) ?? (await weeklyCap(db, runtime, claim));
    caps.set(key, cap);
    if (paid > cap) {
      yield `Character ${character_id} claimed ${paid} for the week of ${week}, past the cap of ${cap}.`;
    }
  }
}

export async function* claimFaults(db: Db, runtime: Runtime): AsyncIterable<string> {
  yield* mismatches(db);
  yield* passedCaps(db, runtime);
}
