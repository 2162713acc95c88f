import { runSchedule } from "../../server/features/schedule/index.ts";
import type { Client, Json } from "../support/client.ts";
import type { Cast } from "./cast.ts";
import { plainCharacter } from "./plant-sheets.ts";

export const SQUAD = "devil_hunter.squad";
export const KIT = [{ thing: "consumables/first_aid_kit", amount: 1 }];

/** Founded and paid a week ago, so that its schedule has run since. */
async function foundSquad({ app, player, staff, markers }: Cast, hero: string): Promise<string> {
  app.clock.advance({ weeks: -1 });
  const since = app.clock.now().toISOString();
  const data = {
    name: markers.text("player", "public", "a squad's name"),
    plans: markers.text("player", "owner_and_staff", "a squad's plans"),
  };
  const { id } = await player
    .post("/applications", { game: SQUAD, kind: "character", character_id: hero, data })
    .ok();
  const { character_id } = await staff.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  const currencies = { merit: markers.number("owner_and_staff", "a squad's Merit") };
  const outcomes = [
    { character_id, currencies, attention: 3, consumables: Array(9).fill("first_aid_kit") },
  ];
  const event = await staff.post("/events", { game: SQUAD, name: "Squad pay" }).ok();
  await staff.post(`/events/${event.id}/set_outcomes`, { outcomes }).ok();
  await staff.post(`/events/${event.id}/apply`).ok();
  app.clock.advance({ weeks: 1 });
  await runSchedule(app.runtime, { since });
  return character_id;
}

/** The player's squad, which the rival has left, and a proposal at each point from which there is a step. */
export async function plantGroups(cast: Cast, hero: string) {
  const { player, staff, rival, friend, markers, reason } = cast;
  const squad = await foundSquad(cast, hero);
  async function join(user: Client): Promise<{ id: string; membership: Json }> {
    const sides = { group_id: squad, character_id: await plainCharacter(cast, user) };
    const { id } = await player.post("/proposals/invite", sides).ok();
    await user.post(`/proposals/${id}/accept`).ok();
    const [membership] = await user.list("memberships", { filter: sides }).ok();
    return { id: sides.character_id, membership };
  }
  const [deserter, mate] = [await join(rival), await join(friend)];
  await player.post(`/memberships/${deserter.membership.id}/remove`).ok();
  await player.post(`/memberships/${mate.membership.id}/set_role`, { role: "captain" }).ok();

  const outsider = await cast.app.user("player");
  const partner = await plainCharacter(cast, outsider);
  for (const steps of [[], ["accept"], ["accept", "approve"], ["accept", "deny"]]) {
    const message = markers.text("player", "owner_and_staff", "a proposal's message");
    const { id } = await player
      .post("/proposals/trade", { from_id: squad, to_id: partner, gives: KIT, message })
      .ok();
    for (const step of steps) {
      await (step === "accept" ? outsider : staff)
        .post(`/proposals/${id}/${step}`, step === "deny" ? { reason: reason() } : {})
        .ok();
    }
  }
  await outsider.post("/proposals/trade", { from_id: partner, to_id: squad, gives: KIT }).ok();
  const [view, search] = ["name", "filter"].map((part) =>
    markers.text("player", "owner_and_staff", `a saved view's ${part}`),
  );
  await player.post("/roster_views", { game: "devil_hunter", name: view, search }).ok();
  const name = markers.text("player", "owner_and_staff", "a saved roll's name");
  await player
    .post(`/characters/${hero}/save_roll`, {
      name,
      move: "skill_check",
      input: { skill: "stealth" },
    })
    .ok();
  return { squad, partner, loner: deserter.id };
}
