import type { DrawnDie } from "../../engine/encounters/index.ts";
import { sha256, type VerifyCheck } from "../../runtime/index.ts";
import type { Db, Row } from "../../store/index.ts";
import { seededFace } from "./dice.ts";
import type { StoredContent } from "./words.ts";

type Sealed = Pick<Row<"encounters">, "id" | "seed" | "seed_hash" | "dice_drawn">;

/** Whether the entry's checks show each die that it drew. A re-roll also shows older ones. */
function showsAll(content: string, dice: DrawnDie[]): boolean {
  const { checks = [] }: StoredContent = JSON.parse(content);
  const groups = checks.flatMap(({ result }) => result.dice);
  const shown = groups.flatMap(({ sides, faces }) => faces.map((face) => `${face} of ${sides}`));
  return dice.every(({ sides, face }) => {
    const index = shown.indexOf(`${face} of ${sides}`);
    return index >= 0 && shown.splice(index, 1).length > 0;
  });
}

async function faultsOf(db: Db, { id, seed, seed_hash, dice_drawn }: Sealed): Promise<string[]> {
  if (seed === null || sha256(seed) !== seed_hash) return ["its seed does not match its seal"];
  const entries = await db
    .selectFrom("encounter_log")
    .select(["id", "kind", "content", "dice"])
    .where("encounter_id", "=", id)
    .orderBy("id")
    .execute();
  const faults: string[] = [];
  if (!entries.some(({ kind, content }) => kind === "start" && content.includes(seed_hash))) {
    faults.push("its seal is not the one that the log announced");
  }
  let count = 0;
  for (const entry of entries) {
    const dice: DrawnDie[] = JSON.parse(entry.dice);
    for (const { number, sides, face } of dice) {
      count += 1;
      if (number !== count) faults.push(`die ${number} stands where die ${count} should`);
      if (face !== seededFace(seed, number, sides))
        faults.push(`die ${number} is not what the seed gives`);
      count = number;
    }
    if (!showsAll(entry.content, dice))
      faults.push(`log entry ${entry.id} shows other dice than it drew`);
  }
  if (count !== dice_drawn) faults.push(`it drew ${dice_drawn} dice, and its log ends at ${count}`);
  return faults;
}

/** Running encounters are checked too: a fault gives away nothing of the seed. */
export const diceCheck: VerifyCheck = {
  label: "Encounter dice",
  async *faults(db) {
    const started = await db
      .selectFrom("encounters")
      .select(["id", "name", "seed", "seed_hash", "dice_drawn"])
      .where("status", "in", ["active", "completed"])
      .orderBy("id")
      .execute();
    for (const encounter of started) {
      for (const fault of await faultsOf(db, encounter)) {
        yield `Encounter "${encounter.name}" (${encounter.id}): ${fault}.`;
      }
    }
  },
};
