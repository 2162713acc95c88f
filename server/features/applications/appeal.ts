import { conflict, type WriteContext } from "../../runtime/index.ts";
import type { Appealable } from "../appeals/index.ts";
import { whyInactive } from "../characters/index.ts";
import { stillActsFor } from "../groups/index.ts";
import type { ApplicationRow } from "./load.ts";
import { addRevision, OPEN, setStatus } from "./status.ts";
import { applicationTopic } from "./topic.ts";

/** What would have closed the application, had it been open all along. */
async function refuseOvertaken(context: WriteContext, application: ApplicationRow): Promise<void> {
  const { character, author_id, author_name } = application;
  if (!character) return;
  const inactive = whyInactive(character);
  if (inactive) throw conflict(`${inactive} So the application cannot be reopened.`);
  if (await stillActsFor(context, author_id, character, "spends")) return;
  throw conflict(`${author_name} can no longer apply for ${character.name}.`);
}

/** A denied application's rolls pass to the player's next one, and must not make two characters. */
async function refuseSpentRolls({ tx }: WriteContext, application: ApplicationRow): Promise<void> {
  const { author_id, game, rolled_stats, created_at } = application;
  if (rolled_stats === null) return;
  const heir = await tx
    .selectFrom("applications")
    .select("title")
    .where((eb) => eb.and({ author_id, game }))
    .where("rolled_stats", "is not", null)
    // An earlier one holds the same rolls if it won an appeal of its own.
    .where((eb) => eb("created_at", ">=", created_at).or("rolled_stats", "=", rolled_stats))
    .where("status", "in", [...OPEN, "approved"])
    .executeTakeFirst();
  if (!heir) return;
  throw conflict(`Its rolled stats have passed to "${heir.title}", so it cannot be reopened.`);
}

export const denialAppeals: Appealable<ApplicationRow> = {
  topic: applicationTopic,
  rulingOn: ({ status, decisions }) =>
    status === "denied" ? { by: decisions.at(-1)?.actor_id ?? null } : undefined,
  concerns: ({ author_id }, viewer) => viewer.id === author_id,
  remedy: () =>
    "The application returns to the review queue in its old place, where it can be approved.",
  async overturn(context, application) {
    await refuseOvertaken(context, application);
    await refuseSpentRolls(context, application);
    // A revision is decided once, so the same answers go back as a new one.
    const { id, data } = application;
    const number = application.revision + 1;
    await addRevision(context, id, { number, action: "reopened", data, response: null });
    await setStatus(context, application, "pending", { revision: number });
  },
};
