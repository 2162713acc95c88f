import { expect } from "vitest";
import { startApp } from "../../support/app.ts";
import { addCharacters, draftEvent, numbered } from "./play.ts";
import { type StoreName, scratchDatabase } from "./stores.ts";

/** A database with a payout that is ready to apply, and no server on it. */
export async function communityOn(store: StoreName) {
  const db = await scratchDatabase(store);
  const app = await startApp({ db });
  const [admin, player] = [await app.user("admin"), await app.user("player", "Quillon")];
  const characters = await addCharacters(admin, player, numbered("Hunter", 5));
  const event_id = await draftEvent(admin, characters);
  await app.stop();
  return { db, admin, player, characters, event_id, apply: `/events/${event_id}/apply` };
}

export const UNAVAILABLE = {
  status: 503,
  body: { message: expect.stringContaining("disk is full") },
};
