import { gameOf } from "../../server/features/games/index.ts";
import { SUMMARY } from "../features/scenes/stage.ts";
import type { TestApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { IMAGE } from "../support/pictures.ts";
import { type Cast, gatherCast } from "./cast.ts";
import { plantComments } from "./plant-comments.ts";
import { plantEvents } from "./plant-events.ts";
import { draftFight, endFight, plantPrompt, plantStatBlock, playFight } from "./plant-fights.ts";
import { plantGroups } from "./plant-groups.ts";
import { plantImport } from "./plant-imports.ts";
import { plantConflict, plantScene } from "./plant-play.ts";
import { plantRules } from "./plant-rules.ts";
import { applicationData, plainCharacter, plantCharacter, plantStored } from "./plant-sheets.ts";

export type World = Awaited<ReturnType<typeof buildWorld>>;

/** One scene at each point from which another action is possible. */
async function plantScenes(cast: Cast, hero: string, friends: string[]): Promise<void> {
  const { app, player, friend, staff, markers } = cast;
  const scene = { game: "devil_hunter", played_at: app.clock.now().toISOString() };
  const invitation = {
    url: "https://discord.com/channels/2/50",
    character_ids: [hero, ...friends],
  };
  await friend.post("/scenes", { ...scene, ...invitation, summary: SUMMARY }).ok();
  for (const [link, steps] of [
    [],
    ["confirm"],
    ["confirm", "approve"],
    ["confirm", "approve", "claim"],
    ["reject"],
  ].entries()) {
    const { id } = await player
      .post("/scenes", {
        ...scene,
        url: `https://discord.com/channels/1/${link}`,
        summary: `${SUMMARY} ${markers.text("player", "owner_and_staff", "a scene's summary")}`,
        character_ids: [hero, ...(steps.length === 0 ? friends : friends.slice(0, 1))],
      })
      .ok();
    for (const step of steps) {
      const path = `/scenes/${id}/${step}`;
      if (step === "confirm") await friend.post(path, { character_id: friends[0] }).ok();
      else if (step === "claim") await player.post(path, { character_id: hero }).ok();
      else {
        const notes = markers.text("staff", "owner_and_staff", "a scene's notes");
        await staff.post(path, { notes }).ok();
      }
    }
  }
}

async function plantBookkeeping(cast: Cast, hero: string): Promise<void> {
  const { player, staff, markers, reason } = cast;
  await player.post(`/characters/${hero}/buy`, { purchase: "stat", target: "str" }).ok();
  await player.post(`/characters/${hero}/move`, { move: "skill_check", skill: "stealth" }).ok();
  for (const image of [IMAGE, IMAGE]) {
    await player.post(`/characters/${hero}/add_portrait`, { image }).ok();
  }
  const amount = markers.number("owner_and_staff", "an adjustment");
  const adjustment = { currency: "dp", amount, reason: reason() };
  const { change_id } = await staff.post(`/characters/${hero}/adjust`, adjustment).ok();
  await staff.post(`/character_changes/${change_id}/reverse`, { reason: reason() }).ok();

  for (const paid of [true, false]) {
    const name = paid ? "Amended" : markers.text("community", "staff", "a draft event's name");
    const { id } = await staff.post("/events", { game: "devil_hunter", name }).ok();
    const outcomes = () => {
      const reputation = markers.text("player", paid ? "public" : "staff", "a reputation note");
      return [{ character_id: hero, currencies: { dp: 1 }, reputation }];
    };
    await staff.post(`/events/${id}/set_outcomes`, { outcomes: outcomes() }).ok();
    if (!paid) continue;
    await staff.post(`/events/${id}/apply`).ok();
    await staff.post(`/events/${id}/amend`, { outcomes: outcomes(), reason: reason() }).ok();
  }
}

/** A near miss, on which staff have offered a cost and the player has suggested another. */
async function plantRoll({ app, player, staff, markers }: Cast, vampire?: string): Promise<void> {
  app.dice.queue(6, 2, 2, 2, 2, 2, 2, 2);
  const test = { move: "test", attribute: "strength", skill: "brawl", difficulty: 2 };
  const { roll_id } = await player.post(`/characters/${vampire}/move`, test).ok();
  for (const [user, author, follow_up] of [
    [staff, "staff", "offer_cost"],
    [player, "player", "suggest_cost"],
  ] as const) {
    const text = markers.text(author, "public", "a roll's follow-up");
    await user.post(`/rolls/${roll_id}/follow_up`, { follow_up, says: text }).ok();
  }
}

async function plantAccounts({ app, player, staff, markers, reason }: Cast): Promise<void> {
  const name = markers.text("player", "public", "the player's new name");
  await player.put(`/users/${player.id}`, { name }).ok();
  const label = markers.text("player", "owner_and_staff", "a token's label");
  await player.post("/tokens", { label }).ok();
  await app.visitor.post("/sign_in", { name, password: "not the password" });
  const invitation = { role: "player", label: markers.text("staff", "staff", "an invitation") };
  await staff.post("/invitations", invitation).ok();
  await staff.post(`/users/${(await app.user("player")).id}/suspend`, { reason: reason() }).ok();
}

/** A small community in which every text and every private number is a marker. */
export async function buildWorld(app: TestApp) {
  const cast = await gatherCast(app);
  const { player, staff, rival, fighter, friend, reason } = cast;
  const { files, draft } = await plantRules(cast);
  const rules = await app.runtime.rules.live(app.store.db);
  const characters: Record<string, string> = {};
  for (const game of rules.games) characters[game.id] = await plantCharacter(cast, game);
  const game = gameOf(rules, "devil_hunter");
  const hero = characters[game.id] ?? "";

  const friends = [await plainCharacter(cast, friend), await plainCharacter(cast, friend)];
  await plantScenes(cast, hero, friends);
  await plantBookkeeping(cast, hero);
  const discussed = await plantComments(cast, game, hero);
  const groups = await plantGroups(cast, hero);
  await plantEvents(cast, hero, friends);
  await plantRoll(cast, characters.vampire_v5);
  const plays = [await plantConflict(cast, gameOf(rules, "vampire_v5")), await plantScene(cast)];
  await plantAccounts(cast);
  await plantImport(cast);
  const retired = await plainCharacter(cast, friend);
  await staff.post(`/characters/${retired}/retire`, { reason: reason() }).ok();
  for (const step of ["take", "request_changes"]) {
    const data = applicationData(cast, game, "technique", "owner_and_staff");
    const body = { game: game.id, kind: "technique", character_id: hero, data };
    const open: Json = await player.post("/applications", body).ok();
    const input = step === "take" ? {} : { revision: 1, notes: reason() };
    await staff.post(`/applications/${open.id}/${step}`, input).ok();
  }

  const statBlock = await plantStatBlock(cast, game);
  const opponent = await plainCharacter(cast, rival);
  const entrants = [
    [player, hero],
    [rival, opponent],
    [fighter, await plainCharacter(cast, fighter)],
  ] satisfies Parameters<typeof playFight>[2];
  await endFight(cast, await playFight(cast, statBlock, entrants));
  for (const each of rules.games) await plantStored(cast, each, characters[each.id] ?? "");
  const fight = await playFight(cast, statBlock, entrants);
  await friend.post(`${fight}/join`, { character_id: friends[1] }).ok();
  const spare = await plainCharacter(cast, rival);
  await plantPrompt(
    cast,
    statBlock,
    [fighter, await plainCharacter(cast, fighter)],
    friends[0] ?? "",
  );
  await draftFight(cast, "lethal", [[rival, spare]]);
  const ready = await draftFight(cast, "narrative", [[rival, spare]]);
  await staff.post(`${ready}/add_npcs`, { stat_block_id: statBlock }).ok();

  return {
    ...cast,
    ...groups,
    rules,
    files,
    draft,
    characters,
    hero,
    friends,
    opponent,
    statBlock,
    fight,
    plays,
    discussed,
  };
}
