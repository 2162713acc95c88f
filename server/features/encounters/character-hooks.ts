import { conflict, type WriteContext } from "../../runtime/index.ts";
import type { CharacterHooks, PostedChange, StoredChange } from "../characters/index.ts";
import { actorsWith } from "./encounter.ts";
import { clearAcknowledgements, engagements, fighters } from "./entering.ts";
import { encountersFromRows, loadEncounters } from "./load.ts";
import { Referee } from "./referee.ts";
import { hasCharacter } from "./views/encounters.ts";

/** What the last owner agreed to does not bind the next, nor were the others facing them. */
async function handOver(context: WriteContext, { after }: PostedChange): Promise<void> {
  const rows = await context.tx
    .selectFrom("encounters")
    .selectAll()
    .where("status", "in", ["draft", "active"])
    .where((eb) => hasCharacter(eb, "characters.id", after.id))
    .execute();
  for (const encounter of await encountersFromRows(rows, context)) {
    const actor = actorsWith(encounter, "waiting", "in").find(
      (each) => each.character_id === after.id,
    );
    if (!actor) continue;
    if (encounter.status === "active" && actor.status === "in") {
      throw conflict(`${after.name} keeps its owner until "${encounter.name}" has ended.`);
    }
    const referee = await Referee.of(context, encounter);
    referee.note("roster", [{ actor_id: actor.id }, " has a new owner."]);
    if (encounter.status === "draft") await clearAcknowledgements(referee);
    await referee.updateActors([actor], { acknowledged: 0, consents: 0 });
    await referee.save();
    await context.tx
      .updateTable("encounters")
      .set({ version: encounter.version + 1 })
      .where("id", "=", encounter.id)
      .execute();
  }
}

async function noteUndone(context: WriteContext, changes: StoredChange[]): Promise<void> {
  for (const encounter of await loadEncounters(
    context,
    changes.flatMap(({ source }) => source?.id ?? []),
  )) {
    const undone = changes
      .filter(({ source }) => source?.id === encounter.id)
      .map((change) => change.character_id);
    const actors = encounter.roster.filter(
      ({ character_id, written_back }) =>
        written_back && character_id && undone.includes(character_id),
    );
    const referee = await Referee.of(context, encounter);
    referee.asManager = true;
    await referee.updateActors(actors, { written_back: 0 });
    for (const { id } of actors) {
      referee.note("ruling", [
        "What this encounter did to ",
        { actor_id: id },
        "'s sheet has been undone.",
      ]);
    }
    await referee.save();
  }
}

export const characterHooks: CharacterHooks = {
  engaged: engagements,
  fighting: fighters,
  async changed(context, changes) {
    for (const change of changes) {
      if (change.before.owner_id !== change.after.owner_id) await handOver(context, change);
    }
  },
  reversers: { fight: { whole: true, reversed: noteUndone } },
};
