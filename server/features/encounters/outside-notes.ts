import type { WriteContext } from "../../runtime/index.ts";
import { actorsWith } from "./encounter.ts";
import { encountersFromRows } from "./load.ts";
import { Referee } from "./referee.ts";
import { hasCharacter } from "./views/encounters.ts";

/** Tells each running encounter that the caller has a character in of something that they did. */
export async function noteInOwnEncounters(context: WriteContext, what: string): Promise<void> {
  const { tx, viewer: caller } = context;
  const rows = await tx
    .selectFrom("encounters")
    .selectAll()
    .where("status", "=", "active")
    .where((eb) => hasCharacter(eb, "characters.owner_id", caller.id))
    .orderBy("id")
    .execute();
  for (const encounter of await encountersFromRows(rows, context)) {
    const actors = actorsWith(encounter, "in", "waiting", "invited", "removed");
    const own = actors.find(({ owner_id }) => owner_id === caller.id);
    if (!own) continue;
    const referee = await Referee.of(context, encounter);
    referee.note("ruling", [{ actor_id: own.id }, `'s owner ${what}.`]);
    await referee.save();
  }
}
