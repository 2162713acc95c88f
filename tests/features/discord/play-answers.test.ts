import { expect, test } from "vitest";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { openTable } from "../../games/table.ts";
import { BRUJAH } from "../../games/vampire-v5/cast.ts";
import { setStage } from "../scenes/stage.ts";
import { isEphemeral } from "./limits.ts";
import { startPlaying } from "./players.ts";

const { app, fake, phoneOf } = await startPlaying();
const { admin, reviewer, part, submit, earned } = await setStage(app);
const vampires = await openTable(app, "vampire_v5", BRUJAH, admin);

test("an open roll is re-rolled in private from its button, and the channel is told once", async () => {
  const [ann, bob] = [await vampires.hero(), await vampires.hero()];
  app.dice.queue(2, 3, 4, 5);
  const roll = { move: "test", with: "Strength, Difficulty: 2" };
  const posted = await (await phoneOf(ann)).use("roll", roll);
  expect(posted.ephemeral).toBe(false);
  const onlooker = await posted.copy((await phoneOf(bob)).person).press(/^Re-roll/);
  expect(onlooker).toMatchObject({ ephemeral: true, content: expect.stringMatching(/else's/) });

  const phone = await posted.copy().press(/^Re-roll/);
  expect(phone.ephemeral).toBe(true);
  await phone.press("Re-roll with Willpower");
  await phone.pick(/2 \(die 1\)/, /4 \(die 3\)/);
  app.dice.queue(8, 9);
  await phone.copy().press("Re-roll with Willpower");
  const news = () =>
    fake.interactions.late.filter(
      ({ method, body }) => method === "POST" && !isEphemeral(body) && /again\)/.test(body.content),
    );
  await expect.poll(news, { timeout: 20_000 }).toHaveLength(1);
  expect(news()[0].body.content).toContain("8 (rolled again) 3 9 (rolled again)");
  expect((await phone.press("Re-roll with Willpower")).content).toMatch(/already done/);
  expect((await ann.sheet()).willpower.superficial).toBe(1);
  expect(news()).toHaveLength(1);
});

test("a roll made in the console is re-rolled from /play", async () => {
  const marrow = await (await openTable(app, "bloodsuckers", MARROW, admin)).hero();
  const { id } = await marrow.roll("action", { trait: "body" }, [3, 4, 1]);
  const phone = await (await phoneOf(marrow)).use("play");
  await phone.press(/^Roll: Body/);
  await phone.press("Draw on a Memory");
  await phone.pick(/Bread/);
  await phone.type(/^How it helps/, "It steadies me.");
  await phone.press("Draw on a Memory");
  expect((await marrow.player.get(`/rolls/${id}`).ok()).rerolled_by_id).not.toBeNull();
});

test("a scene is confirmed for each of two characters, and claimed once after a preview", async () => {
  const [ann, bob] = [await part("Ann"), await part("Bob")];
  const twin = await part("Twin", bob.player);
  const scene = await submit([ann, bob, twin]).ok();
  const phone = await (await phoneOf(bob)).use("play");
  expect(phone.content).toContain("flooded platform");
  await phone.press("Confirm");
  await phone.pick("Character: Twin");
  for (const _press of [1, 2, 3]) await phone.press("Confirm");
  await reviewer.post(`/scenes/${scene.id}/approve`).ok();

  await phone.use("play");
  await phone.press("Claim");
  await phone.pick("Character: Bob");
  expect(phone.content).toMatch(/> Bob, .*→/);
  expect(await earned(bob)).toBe(0);
  await phone.copy().press("Claim");
  const paid = await earned(bob);
  await phone.press("Claim");
  expect(paid).toBeGreaterThan(0);
  expect([await earned(bob), await earned(twin)]).toEqual([paid, 0]);
});

test("more than a message holds is spread over pages", async () => {
  const [ann, bob] = [await part("Busy Ann"), await part("Busy Bob")];
  for (let count = 0; count < 23; count += 1) await submit([ann, bob]).ok();
  const phone = await (await phoneOf(bob)).use("play");
  expect(phone.content).toContain("23 things wait");
  const entries = () => phone.labels.filter((label) => label?.startsWith("Confirm"));
  expect(entries()).toHaveLength(20);
  await phone.press(/^More/);
  expect(entries()).toHaveLength(3);
});
