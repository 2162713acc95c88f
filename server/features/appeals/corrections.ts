import { actsFor, SYSTEM, viewerOf, type WriteContext } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import {
  type ChangeRow,
  type CharacterHooks,
  reverseChanges,
  type StoredChange,
} from "../characters/index.ts";
import { CORRECTION_KINDS } from "../comments/api.ts";
import { correctionTopic, withRecords } from "../comments/index.ts";
import type { Appealable } from "./ruling.ts";
import { endAppeal } from "./status.ts";

export const correctionAppeals: Appealable<ChangeRow> = {
  topic: correctionTopic,
  rulingOn({ change }) {
    const isTold = change.visibility !== "staff_only";
    const stands = CORRECTION_KINDS.includes(change.kind) && change.reversed_by_id === null;
    return stands && isTold ? { by: change.actor_id } : undefined;
  },
  concerns: ({ character }, viewer) => actsFor(viewer, character.owner_id, "spends"),
  remedy: () => "The correction is reversed. It stays in the history, linked to its reversal.",
  async overturn(context, { change }, given) {
    await reverseChanges(context, [change], given);
  },
};

/** A correction that is reversed in the usual way leaves its appeal with nothing to decide. */
async function reversed(context: WriteContext, changes: StoredChange[]): Promise<void> {
  // Whoever reverses a whole chain may not be able to open each change in it.
  const viewer = await viewerOf(context.db, SYSTEM, context.rules);
  for (const ids of batches(changes.map(({ id }) => String(id)))) {
    const open = await context.tx
      .selectFrom("appeals")
      .selectAll()
      .where((eb) => eb.and({ resource: correctionTopic.resource.name, status: "open" }))
      .where("record_id", "in", ids)
      .execute();
    for (const appeal of await withRecords(open, { ...context, viewer })) {
      await endAppeal(context, appeal, "closed");
    }
  }
}

export const characterHooks: CharacterHooks = {
  reversers: Object.fromEntries(CORRECTION_KINDS.map((kind) => [kind, { reversed }])),
};
