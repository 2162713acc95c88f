import { createSample, SHEETS } from "../../features/characters/fixture.ts";
import { connect } from "../../features/discord/community.ts";
import type { FakeDiscord } from "../../features/discord/fake-discord.ts";
import { startDraft, WEAPONS } from "../../features/workbench/drafting.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { withSamples } from "../../support/samples.ts";
import { addCharacters, attack, draftEvent, startFight, submitCharacter } from "./play.ts";

const AWKWARD_NAME = `Zoë "🗡️" O'Néill \\ 名`;

/** A near miss, on which staff have offered a cost. */
async function followARoll(app: TestApp, admin: Client, player: Client): Promise<void> {
  const { id } = await createSample(admin, player, "vampire");
  app.dice.queue(6, 2, 2, 2, 2, 2, 2, 2);
  const test = { move: "test", attribute: "strength", skill: "brawl", difficulty: 2 };
  const { roll_id } = await player.post(`/characters/${id}/move`, test).ok();
  const offer = { follow_up: "offer_cost", says: "The blade snaps." };
  await admin.post(`/rolls/${roll_id}/follow_up`, offer).ok();
}

/** The sample community, and in it users who can sign in, with work of each kind under way. */
export async function fillCommunity(app: TestApp, discord: FakeDiscord) {
  const { owner } = await withSamples(app);
  const admin = await app.user("admin");
  const player = await app.user("player");
  const characters = await addCharacters(admin, player, [AWKWARD_NAME, "Moth", "Wren", "Pike"]);
  await admin.post(`/events/${await draftEvent(admin, characters)}/apply`).ok();
  await draftEvent(admin, characters);
  await submitCharacter(player, "Lark");
  await followARoll(app, admin, player);
  await startDraft(admin, [WEAPONS, "label: Machete", "label: Cleaver"]);
  const { game, sheet } = SHEETS.fiend;
  const veterans = [{ owner: "Sample veteran", sheet }];
  await admin.post("/imports/characters", { game, characters: veterans }).ok();
  const { configure, link } = await connect(app, discord, owner);
  await configure().ok();
  await link(admin);
  const fight = await attack(player, await startFight(admin, player, characters.slice(0, 2)));
  return { owner, admin, player, characters, fight };
}
