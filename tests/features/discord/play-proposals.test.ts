import { expect, test } from "vitest";
import { rulesWithOnly } from "../../low-code/community.ts";
import { CREW, goods, HEISTS } from "../groups/heists.ts";
import { startPlaying } from "./players.ts";

const { app, owner, phoneOf } = await startPlaying({ rules: await rulesWithOnly(HEISTS) });

async function thief(name: string) {
  const player = await app.user("player");
  const body = { game: "heists", owner_id: player.id, sheet: { name } };
  const { id } = await owner.post("/characters", body).ok();
  const coin = async () => (await player.get(`/characters/${id}`).ok()).balances.coin;
  return { id, player, coin, phone: await phoneOf({ player }) };
}

const [ann, bob] = [await thief("Ann"), await thief("Bob")];

function askForCoin() {
  const terms = { from_id: ann.id, to_id: bob.id, gets: goods({ "balances/coin": 1 }) };
  return ann.player.post("/proposals/trade", terms).ok();
}

async function statusOf({ id }: { id: string }): Promise<string> {
  return (await ann.player.get(`/proposals/${id}`).ok()).status;
}

test("a trade is accepted with its terms above the button, and changes hands once", async () => {
  const before = await bob.coin();
  await askForCoin();
  await bob.phone.use("play");
  await bob.phone.press("Accept");
  expect(bob.phone.content).toContain("**Bob** gives 1 × Coin");
  await Promise.all([bob.phone.copy().press("Accept"), bob.phone.press("Accept")]);
  expect(await bob.coin()).toBe(before - 1);
});

test("one is declined, and one that was withdrawn meanwhile cannot be accepted", async () => {
  const declined = await askForCoin();
  await bob.phone.use("play");
  for (const _press of [1, 2]) await bob.phone.press("Decline");
  expect(await statusOf(declined)).toBe("declined");

  const withdrawn = await askForCoin();
  await bob.phone.use("play");
  await bob.phone.press("Accept");
  await ann.phone.use("play");
  await ann.phone.press(/from Ann to Bob/);
  expect(ann.phone.labels).not.toContain("Accept");
  for (const _press of [1, 2]) await ann.phone.press("Withdraw");
  expect((await bob.phone.press("Accept")).content).toContain("This was withdrawn.");
  expect(await statusOf(withdrawn)).toBe("withdrawn");
});

test("an invitation to a group is answered in the same way", async () => {
  const founding = { game: CREW, kind: "character", character_id: ann.id, data: { name: "Crows" } };
  const { id } = await ann.player.post("/applications", founding).ok();
  const crew = await owner.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  const sides = { group_id: crew.character_id, character_id: bob.id };
  const invitation = await ann.player.post("/proposals/invite", sides).ok();
  await bob.phone.use("play");
  for (const _press of [1, 2]) await bob.phone.press("Accept");
  expect(await statusOf(invitation)).toBe("done");
});
