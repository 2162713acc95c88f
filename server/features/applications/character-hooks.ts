import type { WriteContext } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import type { CharacterHooks, PostedChange, StoredChange } from "../characters/index.ts";
import { eraseQuotes } from "./personal-data.ts";
import { decide, OPEN } from "./status.ts";

function whyClosed({ before, after }: PostedChange): string | undefined {
  if (after.status !== "active" && before.status === "active") {
    return `The character is ${after.status}.`;
  }
  return after.owner_id === before.owner_id ? undefined : "The character has a new owner.";
}

async function closeOpen(context: WriteContext, changes: PostedChange[]): Promise<void> {
  const causes = new Map<string | null, string>();
  for (const change of changes) {
    const cause = whyClosed(change);
    if (cause) causes.set(change.after.id, cause);
  }
  for (const ids of batches([...causes.keys()])) {
    const open = context.tx.selectFrom("applications").selectAll().where("status", "in", OPEN);
    for (const application of await open.where("character_id", "in", ids).execute()) {
      await decide(context, application, "closed", causes.get(application.character_id));
    }
  }
}

async function markUndone(
  context: WriteContext,
  changes: StoredChange[],
  reason: string,
): Promise<void> {
  const ids = changes.flatMap(({ source }) =>
    source?.resource === "applications" ? source.id : [],
  );
  for (const batch of batches(ids)) {
    const select = context.tx.selectFrom("applications").selectAll().where("id", "in", batch);
    for (const application of await select.execute()) {
      await decide(context, application, "undone", reason);
    }
  }
}

export const characterHooks: CharacterHooks = {
  changed: closeOpen,
  textErased: eraseQuotes,
  reversers: { approval: { reversed: markUndone }, creation: { reversed: markUndone } },
};
