import { type CheckReads, readsOf } from "../../engine/checks/redact.ts";
import type { Db } from "../../store/index.ts";
import type { LoadedEncounter, PlayableEncounter } from "./encounter.ts";

export type ReadsByCheck = Record<string, CheckReads>;

type Key = Pick<LoadedEncounter, "rules_hash" | "game">;

function stored(db: Db, { rules_hash, game }: Key): Promise<{ reads: string } | undefined> {
  return db
    .selectFrom("check_reads")
    .select("reads")
    .where((eb) => eb.and({ rules_hash, game }))
    .executeTakeFirst();
}

/** Called once an encounter's rules are fixed, and before it makes a check. */
export async function keepCheckReads(
  tx: Db,
  encounter: Key & Pick<PlayableEncounter, "setting">,
): Promise<void> {
  if (await stored(tx, encounter)) return;
  const { game } = encounter.setting;
  const reads = Object.fromEntries(game.checks.map(({ id }) => [id, readsOf(game, id)]));
  const row = { rules_hash: encounter.rules_hash, game: game.id, reads: JSON.stringify(reads) };
  await tx.insertInto("check_reads").values(row).execute();
}

/** A draft has none, since it makes no checks. */
export async function loadCheckReads(db: Db, encounter: Key): Promise<ReadsByCheck> {
  return JSON.parse((await stored(db, encounter))?.reads ?? "{}");
}
