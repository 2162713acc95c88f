import type { TestApp } from "../support/app.ts";
import { Markers } from "./markers.ts";

export type Cast = Awaited<ReturnType<typeof gatherCast>>;

/** `player` has the secrets, and `staff` deals with them. Even their names are markers. */
export async function gatherCast(app: TestApp) {
  const markers = new Markers();
  return {
    app,
    markers,
    player: await app.user("player", markers.text("player", "public", "the player's name")),
    staff: await app.user("admin", markers.text("staff", "public", "the admin's name")),
    owner: await app.user("owner", "Owner"),
    /** Fights the player. */
    rival: await app.user("player", "Rival"),
    /** Staff, but in the fight. */
    fighter: await app.user("admin", "Fighter"),
    /** Shares the player's scenes. */
    friend: await app.user("player", "Friend"),
    reason: () => markers.text("staff", "owner_and_staff", "a reason"),
  };
}
