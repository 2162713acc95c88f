import { statBlockFields } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import { MARLOW } from "../../server/samples/bloodsuckers/cast.ts";
import { DUTCH } from "../../server/samples/vampire-v5/cast.ts";
import { BOUNCER } from "../games/vampire-v5/cast.ts";
import type { Json } from "../support/client.ts";
import type { Cast } from "./cast.ts";
import { walk } from "./markers.ts";

/** Starts an encounter for a new character of the player's, one of the fighter's, and any NPC. */
async function begin(cast: Cast, game: string, usual: object, npc?: object) {
  const { owner, staff, player, fighter, markers } = cast;
  const sheet = { ...usual, name: markers.text("player", "public", `a name in ${game}`) };
  const character = await owner.post("/characters", { game, owner_id: player.id, sheet }).ok();
  const orders = markers.text("player", "staff_only", `orders taken into ${game}`);
  const correction = { correction: "give_orders", orders, reason: "Orders" };
  await staff.staffView.post(`/characters/${character.id}/correct`, correction).ok();

  const { id } = await staff.post("/encounters", { game, name: "Wharf", risk: "ordinary" }).ok();
  const path = `/encounters/${id}`;
  await player.post(`${path}/join`, { character_id: character.id }).ok();
  const ally = await owner.post("/characters", { game, owner_id: fighter.id, sheet: usual }).ok();
  await fighter.post(`${path}/join`, { character_id: ally.id }).ok();
  if (npc) {
    const block = await staff.post("/bestiary", { game, sheet: npc }).ok();
    await staff.post(`${path}/add_npcs`, { stat_block_id: block.id }).ok();
  }
  const { actors } = await staff.post(`${path}/start`).ok();
  return { path, act: `${path}/act`, ids: actors.map((actor: Json) => actor.id) };
}

/** One turn is settled, and in the next only the SPC has declared, with a Specialty of its own. */
export async function plantConflict(cast: Cast, game: Game): Promise<string> {
  const { staff, player, fighter, markers } = cast;
  const { name: _name, ...fields } = statBlockFields(game);
  const spc = walk(
    fields,
    { ...BOUNCER, specialties: [{ skill: "brawl" }] },
    (field, value, _level, where) =>
      field.type === "text" ? markers.text("community", "managers", where) : value,
    "an SPC",
  );
  const { path, act, ids } = await begin(cast, game.id, DUTCH, spc);
  const [hero, ally, foe] = ids;
  const says = markers.text("player", "public", "a declared intent");
  const blow = { action: "declare", attribute: "strength", skill: "brawl" };
  const { actors } = await staff.post(act, { ...blow, actor_id: foe, take_half: true }).ok();
  await fighter.post(act, { ...blow, actor_id: ally }).ok();
  await player.post(act, { ...blow, actor_id: hero, target_id: foe, says }).ok();
  await player.post(act, { action: "keep_roll", actor_id: hero }).ok();
  const { form } = actors[2].options.find(({ action }: Json) => action === "declare");
  const [specialty] = form.properties.specialty.enum;
  await staff.post(act, { ...blow, actor_id: foe, target_id: hero, specialty }).ok();
  return path;
}

export async function plantScene(cast: Cast): Promise<string> {
  const { staff, player, markers } = cast;
  const { path, act, ids } = await begin(cast, "bloodsuckers", MARLOW);
  const says = markers.text("player", "public", "an action in a Scene");
  await player.post(act, { actor_id: ids[0], action: "action", trait: "body", says }).ok();
  const text = markers.text("staff", "public", "a Clot");
  await staff.post(act, { action: "add_note", kind: "clot", text }).ok();
  return path;
}
