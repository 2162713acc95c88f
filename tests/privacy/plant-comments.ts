import type { Game } from "../../server/engine/index.ts";
import type { Client, Json } from "../support/client.ts";
import type { Cast } from "./cast.ts";
import type { Level } from "./markers.ts";
import { applicationData } from "./plant-sheets.ts";

async function aboutNewest(staff: Client, resource: string, filter: object) {
  const [{ id }] = await staff.list(resource, { filter: { ...filter }, sort: ["id", "DESC"] }).ok();
  return { resource, record_id: String(id) };
}

/** A thread on every kind of record, an appeal of each kind, and a ruling that is not yet appealed. */
export async function plantComments(cast: Cast, game: Game, hero: string) {
  const { player, staff, owner, markers, reason } = cast;
  function say(author: "player" | "staff", about: object, level: Level, more = {}): Promise<Json> {
    const text = markers.text(author, level, `a comment by the ${author}`);
    return cast[author].staffView.post("/comments", { ...about, text, ...more }).ok();
  }
  function appeal(about: object): Promise<Json> {
    const grounds = markers.text("player", "owner_and_staff", "an appeal's grounds");
    return player.post("/appeals", { ...about, grounds }).ok();
  }
  async function denied() {
    const data = applicationData(cast, game, "technique", "owner_and_staff");
    const body = { game: game.id, kind: "technique", character_id: hero, data };
    const { id } = await player.post("/applications", body).ok();
    await owner.post(`/applications/${id}/deny`, { revision: 1, notes: "No" }).ok();
    return { resource: "applications", record_id: id };
  }

  const application = await denied();
  const scene = await aboutNewest(staff, "scenes", { status: "rejected" });
  const { change_id } = await staff
    .post(`/characters/${hero}/adjust`, { currency: "dp", amount: 1, reason: reason() })
    .ok();
  const correction = { resource: "character_changes", record_id: String(change_id) };
  for (const about of [application, scene, correction]) {
    await say("staff", about, "owner_and_staff");
    await say("player", about, "owner_and_staff");
  }
  await say("staff", application, "owner_and_staff", { field: "description" });
  const removed = await say("player", scene, "owner_and_staff");
  await staff.post(`/comments/${removed.id}/remove`, { reason: reason() }).ok();

  const orders = { character_id: hero, kind: "correction" };
  await say("staff", await aboutNewest(staff.staffView, "character_changes", orders), "staff_only");
  await say("staff", await aboutNewest(staff, "events", { status: "draft" }), "staff");
  await say("player", await aboutNewest(staff, "events", { status: "applied" }), "public");

  await appeal(scene);
  await appeal(correction);
  await staff.post(`/appeals/${(await appeal(application)).id}/uphold`, { reason: reason() }).ok();
  return [application, scene, correction, await denied()];
}
