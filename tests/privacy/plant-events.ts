import { announce, plan } from "../features/events/cast.ts";
import type { Cast } from "./cast.ts";

/** An event that is planned, one that is announced and full, and one that was called off. */
export async function plantEvents(cast: Cast, hero: string, friends: string[]): Promise<void> {
  const { app, player, friend, staff, markers } = cast;
  await plan(app, staff, {
    name: markers.text("community", "staff", "a planned event's name"),
    announcement: markers.text("staff", "staff", "an announcement that is not yet made"),
  });

  const announcement = markers.text("staff", "public", "an event's announcement");
  const coming = await announce(app, staff, { announcement, risk: "combat", places: 1 });
  const description = markers.text("staff", "staff", "an unpaid event's description");
  await staff.put(coming.path, { description }).ok();
  await coming.signUp({ player, id: hero }).ok();
  await coming.signUp({ player: friend, id: friends[0] ?? "" }).ok();

  const off = await announce(app, staff);
  await off.signUp({ player, id: hero }).ok();
  const reason = markers.text("staff", "owner_and_staff", "why an event was called off");
  await staff.post(`${off.path}/call_off`, { reason }).ok();
}
