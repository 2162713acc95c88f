import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, mayDealWith } from "../../runtime/index.ts";
import { claimRefusal } from "./claims.ts";
import { loadScenes, playersOf, type SceneRow, unconfirmedOf } from "./load.ts";

/** Scenes in which one of the viewer's characters has not yet confirmed, or not yet claimed. */
async function unfinished(context: Context): Promise<SceneRow[]> {
  const { db, viewer } = context;
  const unclaimed = db
    .selectFrom("characters")
    .innerJoin("scene_participants as part", "part.character_id", "characters.id")
    .leftJoin("scene_claims as claim", (join) =>
      join
        .onRef("claim.scene_id", "=", "part.scene_id")
        .onRef("claim.character_id", "=", "characters.id"),
    )
    .select("part.scene_id")
    .where("characters.owner_id", "=", viewer.id)
    .where("claim.scene_id", "is", null);
  const rows = await db
    .selectFrom("scenes")
    .selectAll()
    .where("status", "in", ["pending", "approved"])
    .where("id", "in", unclaimed)
    .orderBy("created_at")
    .execute();
  return loadScenes(rows, context);
}

async function forPlayer(context: Context): Promise<WaitingItem[]> {
  const { viewer, rules } = context;
  const scenes = await unfinished(context);
  const isOwn = ({ owner_id }: { owner_id: string }): boolean => owner_id === viewer.id;
  const toConfirm = scenes.filter(
    (scene) => scene.status === "pending" && unconfirmedOf(scene).some(isOwn),
  );
  const toClaim = scenes.filter((scene) =>
    scene.participants.filter(isOwn).some((own) => !claimRefusal(rules, scene, own)),
  );
  const asked = scenes.filter((scene) => scene.turn === "player" && playersOf(scene).some(isOwn));
  return [
    ...itemFor("confirm", toConfirm),
    ...itemFor("answer", asked).map((item) => ({ ...item, label: "Staff asked about a scene" })),
    ...itemFor("claim", toClaim),
  ];
}

async function forReviewer(context: Context): Promise<WaitingItem[]> {
  const { db, viewer } = context;
  const pending = db.selectFrom("scenes").selectAll().where("status", "=", "pending");
  const scenes = await loadScenes(await pending.orderBy("created_at").execute(), context);
  const ready = scenes
    .filter((scene) => unconfirmedOf(scene).length === 0)
    .filter((scene) => playersOf(scene).every(({ owner_id }) => mayDealWith(viewer, owner_id)));
  return itemFor("review", ready, "/scenes/review");
}

/** Without a link of its own, it opens the oldest scene, and the next once that is dealt with. */
function itemFor(verb: string, scenes: SceneRow[], link?: string): WaitingItem[] {
  const [oldest] = scenes;
  if (!oldest) return [];
  const since = oldest.closed_at ?? oldest.created_at;
  const key = `scenes.${verb}`;
  const label = `${scenes.length === 1 ? "Scene" : "Scenes"} to ${verb}`;
  const games = [...new Set(scenes.map(({ game }) => game))];
  const count = scenes.length;
  return [{ key, label, count, games, since, link: link ?? `/scenes/${oldest.id}/show` }];
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  const { viewer } = context;
  return [
    ...(can(viewer, "scenes.submit") ? await forPlayer(context) : []),
    ...(can(viewer, "scenes.review") ? await forReviewer(context) : []),
  ];
}
