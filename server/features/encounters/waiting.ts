import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, type Viewer } from "../../runtime/index.ts";
import {
  actorsWith,
  haveAgreed,
  type LoadedEncounter,
  linkTo,
  publicText,
  unacknowledged,
} from "./encounter.ts";
import { encountersFromRows } from "./load.ts";
import { describeWait } from "./notices.ts";
import { manages, ownActors } from "./rights.ts";
import { hasCharacter } from "./views/encounters.ts";
import { waitsFor } from "./views/view.ts";

function itemsOf(encounter: LoadedEncounter, viewer: Viewer): WaitingItem[] {
  const item = (key: string, label: string, since = encounter.updated_at): WaitingItem => ({
    key: `encounter ${encounter.id} ${key}`,
    label,
    detail: encounter.name,
    games: [encounter.game],
    since,
    link: linkTo(encounter),
  });
  const waits = encounter.waits.filter((wait) => waitsFor(encounter, wait, viewer));
  const undecided = unacknowledged(encounter, ownActors(encounter, viewer, "waiting", "in"));
  const isManager = manages(encounter, viewer);
  const latecomers = isManager ? actorsWith(encounter, "waiting") : [];
  const isAskedToEnd = encounter.status === "active" && haveAgreed(encounter) && isManager;
  const invited = ownActors(encounter, viewer, "invited");
  const victory =
    isManager && encounter.status === "active" && publicText(encounter, encounter.display.victory);
  return [
    ...invited.map(({ id, name }) => item(`invited ${id}`, `${name} is invited to join`)),
    ...(victory ? [item("victory", `${victory} You can end it`)] : []),
    ...waits.map((wait) => item(wait.key, describeWait(encounter, wait), wait.since)),
    ...undecided.map(({ id, name }) => item(`risk ${id}`, `Acknowledge the risk for ${name}`)),
    ...latecomers.map(({ id, name }) => item(`late ${id}`, `${name} asks to join`)),
    ...(isAskedToEnd ? [item("end", "The players ask to end it")] : []),
  ];
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  const { db, viewer } = context;
  const rows = await db
    .selectFrom("encounters")
    .selectAll()
    .where("status", "in", ["draft", "active"])
    .where((eb) =>
      eb.or([
        hasCharacter(eb, "characters.owner_id", viewer.id),
        ...(can(viewer, "encounters.manage") ? [eb("status", "=", "active")] : []),
      ]),
    )
    .orderBy("updated_at")
    .execute();
  return (await encountersFromRows(rows, context)).flatMap((encounter) =>
    itemsOf(encounter, viewer),
  );
}
