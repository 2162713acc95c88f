import { type Context, ERASED, recordsOf, type WriteContext } from "../../runtime/index.ts";
import { batches, contains, type Db, nameKey } from "../../store/index.ts";
import { encounters } from "./views/encounters.ts";
import { encounterLog } from "./views/log.ts";
import { eraseWords } from "./words.ts";

async function eraseFromStates(tx: Db, userId: string): Promise<void> {
  const current = tx.selectFrom("encounters").select(["id", "state", "display"]);
  for (const { id, state, display } of await current.where(contains("state", userId)).execute()) {
    const erased = {
      state: eraseWords(state, userId),
      display: display && eraseWords(display, userId),
    };
    await tx.updateTable("encounters").set(erased).where("id", "=", id).execute();
  }
  const earlier = tx.selectFrom("encounter_steps").selectAll();
  for (const { state, ...key } of await earlier.where(contains("state", userId)).execute()) {
    const erased = { state: eraseWords(state, userId) };
    await tx
      .updateTable("encounter_steps")
      .set(erased)
      .where((eb) => eb.and(key))
      .execute();
  }
}

async function eraseFromLog(tx: Db, userId: string): Promise<void> {
  const entries = tx.selectFrom("encounter_log").select(["id", "words"]);
  for (const { id, words } of await entries.where(contains("words", userId)).execute()) {
    const erased = { words: eraseWords(words, userId) };
    await tx.updateTable("encounter_log").set(erased).where("id", "=", id).execute();
  }
}

export async function erase({ tx }: WriteContext, userId: string): Promise<void> {
  await eraseFromStates(tx, userId);
  await eraseFromLog(tx, userId);
  await tx
    .updateTable("encounters")
    .set({ name: ERASED, name_key: nameKey(ERASED), description: "" })
    .where("written_by", "=", userId)
    .execute();
  // What a player joined with may hold their text. An NPC's placement is the community's.
  await tx
    .updateTable("encounter_actors")
    .set({ input: "{}" })
    .where("added_by", "=", userId)
    .where("character_id", "is not", null)
    .execute();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  const { id } = context.viewer;
  const found = [
    ...(await recordsOf(encounters, context, { owner_id: id })),
    ...(await recordsOf(encounters, context, { created_by: id })),
  ];
  const own = new Map(found.map((encounter) => [encounter.id, encounter]));
  const log: unknown[][] = [];
  for (const encounter_id of batches([...own.keys()])) {
    log.push(await recordsOf(encounterLog, context, { encounter_id }));
  }
  return { encounters: [...own.values()], encounter_log: log.flat() };
}
