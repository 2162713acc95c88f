import type { MadeCheck, RollAudience } from "../../../engine/index.ts";
import { type Context, SYSTEM } from "../../../runtime/index.ts";
import { batches, type Db, type Row } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import { loadChanges, type StoredChange } from "../change/history.ts";
import { type Character, loadCharacters, pickCharacter } from "../character.ts";
import { engagementsOf } from "../hooks.ts";
import type { WithCause } from "../views/cause.ts";
import { audienceIn, loadAudiences } from "./audience.ts";

export interface RollRow extends Omit<Row<"rolls">, "checks"> {
  checks: MadeCheck[];
  character: Character;
  /** Why the character is taken up, if it is. */
  engagement: string | undefined;
  change: StoredChange;
  audience: RollAudience;
  rerolled_by_id: string | null;
  /** The character has rolled again, or its sheet or the rules have changed. */
  stale: boolean;
  steps: (WithCause & { follow_up: string; audience: RollAudience })[];
}

/** By character, the last change that rolled or that altered a mechanic. */
async function latestPlay(db: Db, characterIds: string[]): Promise<Map<string, number>> {
  const latest = new Map<string, number>();
  for (const ids of batches([...new Set(characterIds)])) {
    const rows = await db
      .selectFrom("character_changes as change")
      .leftJoin("rolls", "rolls.change_id", "change.id")
      .select((eb) => ["change.character_id", eb.fn.max("change.id").as("last")])
      .where("change.character_id", "in", ids)
      .where("change.kind", "!=", "edit")
      .where((eb) => eb("change.edits", "!=", "[]").or("rolls.id", "is not", null))
      .groupBy("change.character_id")
      .execute();
    for (const { character_id, last } of rows) latest.set(character_id, last);
  }
  return latest;
}

export async function loadRolls(rows: Row<"rolls">[], context: Context): Promise<RollRow[]> {
  const { db, rules } = context;
  const characterIds = rows.map((row) => row.character_id);
  const characters = await loadCharacters(context, characterIds);
  const engagements = await engagementsOf(context, characterIds);
  const latest = await latestPlay(db, characterIds);
  const rerolls = new Map<string | null, string>();
  const steps: Row<"roll_follow_ups">[] = [];
  for (const ids of batches(rows.map(({ id }) => id))) {
    const select = db.selectFrom("rolls").select(["id", "rerolls_id"]);
    for (const { id, rerolls_id } of await select.where("rerolls_id", "in", ids).execute()) {
      rerolls.set(rerolls_id, id);
    }
    const taken = db.selectFrom("roll_follow_ups").selectAll().where("roll_id", "in", ids);
    steps.push(...(await taken.orderBy("change_id").execute()));
  }
  const changeIds = [...rows, ...steps].map(({ change_id }) => change_id);
  const changes = await loadChanges(db, changeIds);
  const audiences = await loadAudiences(db, changeIds);
  const names = await userNames(
    db,
    [...changes.values()].map(({ actor_id }) => actor_id),
  );
  const causeOf = ({ change_id }: { change_id: number }): WithCause => {
    const change = changes.get(change_id) as StoredChange;
    return { change, actor_name: names.get(change.actor_id) ?? SYSTEM.name };
  };

  return rows.map((row) => ({
    ...row,
    checks: JSON.parse(row.checks),
    character: pickCharacter(characters, row.character_id),
    engagement: engagements.get(row.character_id),
    change: causeOf(row).change,
    audience: audienceIn(audiences, row.change_id),
    rerolled_by_id: rerolls.get(row.id) ?? null,
    stale: latest.get(row.character_id) !== row.change_id || row.rules_hash !== rules.hash,
    steps: steps
      .filter(({ roll_id }) => roll_id === row.id)
      .map((step) => ({
        ...causeOf(step),
        follow_up: step.follow_up,
        audience: audienceIn(audiences, step.change_id),
      })),
  }));
}
