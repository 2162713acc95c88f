import type { TestApp } from "../../support/app.ts";
import { withSamples } from "../../support/samples.ts";
import { addCharacters, attack, draftEvent, startFight, submitCharacter } from "./play.ts";

const AWKWARD_NAME = `Zoë "🗡️" O'Néill \\ 名`;

/** The sample community, and in it users who can sign in, with work of each kind under way. */
export async function fillCommunity(app: TestApp) {
  const { owner } = await withSamples(app);
  const admin = await app.user("admin");
  const player = await app.user("player");
  const characters = await addCharacters(admin, player, [AWKWARD_NAME, "Moth", "Wren", "Pike"]);
  await admin.post(`/events/${await draftEvent(admin, characters)}/apply`).ok();
  await draftEvent(admin, characters);
  await submitCharacter(player, "Lark");
  const fight = await attack(player, await startFight(admin, player, characters.slice(0, 2)));
  return { owner, admin, player, characters, fight };
}
