import type { FakeDiscord } from "../../features/discord/fake-discord.ts";
import type { Client } from "../../support/client.ts";
import {
  addCharacters,
  attack,
  draftEvent,
  GAME,
  numbered,
  sheetOf,
  startFight,
  submitCharacter,
} from "../support/play.ts";

/** Replaces the open records that a round of fuzzing uses up, and gives bodies that fit them. */
export async function setScene(owner: Client, player: Client, discord: FakeDiscord, round: number) {
  const ids = await addCharacters(owner, player, numbered(`Round ${round} hunter`, 4));
  const [character_id] = ids.slice(2);
  await attack(player, await startFight(owner, player, ids.slice(0, 2)));
  const draft = await owner.post("/encounters", { game: GAME, name: "Alley", risk: "lethal" }).ok();
  await player.post(`/encounters/${draft.id}/join`, { character_id: ids[3] }).ok();
  await draftEvent(owner, ids);
  const returned = await submitCharacter(player, `Round ${round} applicant`);
  await owner
    .post(`/applications/${returned}/request_changes`, { revision: 1, notes: "More" })
    .ok();
  await submitCharacter(player, `Round ${round} hopeful`);

  const sheet = sheetOf(`Round ${round} newcomer`);
  const outcomes = [{ character_id, currencies: { dp: 1 }, injuries: [{ severity: "minor" }] }];
  return {
    "/characters": { game: GAME, owner_id: player.id, sheet },
    "/applications": {
      game: GAME,
      kind: "character",
      source: null,
      character_id: null,
      data: sheet,
    },
    "/applications/{id}/resubmit": { data: sheet },
    "/characters/{id}/buy": { purchase: "skill", target: "stealth" },
    "/discord_webhooks": { address: discord.newChannel().address },
    "/encounters/{id}/join": { character_id },
    "/events/{id}/set_outcomes": { outcomes },
    "/events/{id}/import": { csv: `character,dp\n${character_id},3\n` },
    "/imports/characters": {
      game: GAME,
      csv: null,
      characters: [{ owner: player.name, sheet }],
    },
    "/scenes": {
      game: GAME,
      character_ids: ids.slice(2),
      url: `https://discord.com/channels/100000000000000001/100000000000000002/${10n ** 17n + BigInt(round)}`,
      played_at: "2030-01-15T20:00:00Z",
    },
  };
}
