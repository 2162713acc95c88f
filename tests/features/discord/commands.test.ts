import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { approvedCharacter, BLOODSUCKER, HUNTER, VAMPIRE } from "../applications/forms.ts";
import { SUMMARY } from "../scenes/stage.ts";
import { connect, startFake } from "./community.ts";
import { APPLICATION_ID, type Person } from "./fake-discord.ts";
import { Phone } from "./phone.ts";

const fake = await startFake();
const app = await startApp({ discordSite: fake.url });
afterAll(app.stop);
const { owner, configure, person, link } = await connect(app, fake);
await configure().ok();
await owner.post("/discord/register_commands").ok();

async function cast(data: object, game?: string) {
  const user = await app.user("player");
  const character = await approvedCharacter(user, owner, data, game);
  const rolls = (): Promise<Json[]> =>
    user.list("rolls", { filter: { character_id: character.id } }).ok();
  return { user, character, rolls, who: await link(user) };
}

function use(who: Person, ...command: Parameters<Phone["use"]>) {
  return new Phone(fake, who).use(...command);
}

function suggestions(who: Person, ...asked: Parameters<Phone["suggestions"]>) {
  return new Phone(fake, who).suggestions(...asked);
}

const rin = await cast(HUNTER);
const kai = await cast({ ...HUNTER, name: "Kai @here", background: "𝔁*".repeat(900) });
const ines = await cast(VAMPIRE, "vampire_v5");
const dov = await cast(BLOODSUCKER, "bloodsuckers");
const PING = JSON.stringify({ id: "1", type: 1, token: "t", application_id: APPLICATION_ID });

test("the commands are registered for servers only, and a wrong secret is named", async () => {
  expect(fake.commands.map(({ name }) => name)).toEqual([
    "play",
    "sheet",
    "roll",
    "balance",
    "scene",
  ]);
  for (const command of fake.commands)
    expect(command).toMatchObject({ contexts: [0], integration_types: [0] });
  await configure({ client_secret: "wrong" }).ok();
  expect((await owner.post("/discord/register_commands")).body.message).toMatch(
    /refused the application ID/,
  );
  await configure().ok();
});

test("only a fresh signature over the very bytes is accepted", async () => {
  expect(await (await fake.deliver(PING)).json()).toEqual({ type: 1 });
  const signed = fake.signatureOf(PING);
  const stale = new Date(app.clock.now().getTime() - 301_000);
  const refused = [
    await fake.deliver(`${PING} `, signed),
    await fake.deliver(PING, {}),
    await fake.deliver(PING, { ...signed, "x-signature-ed25519": "zz" }),
    await fake.deliver(PING, {
      ...signed,
      "x-signature-timestamp": `${signed["x-signature-timestamp"]}.0`,
    }),
    await fake.deliver(PING, fake.signatureOf(PING, stale)),
  ];
  expect(refused.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401]);
  expect((await fake.deliver("{")).status).toBe(400);
  expect((await fake.deliver("{}")).status).toBe(422);
});

test("strangers, suspended users and other servers are refused in private", async () => {
  const gone = await app.user("player");
  const who = await link(gone);
  await owner.post(`/users/${gone.id}/suspend`, { reason: "Sample" }).ok();
  const answers = [
    await use(person("stranger"), "sheet", { character: "Rin" }),
    await use(who, "sheet", { character: "Rin" }),
    await use(rin.who, "sheet", {}, { guild_id: "5" }),
  ];
  expect(answers).toMatchObject(
    [/Link your Discord/, /suspended/, /own server/].map((text) => ({
      ephemeral: true,
      content: expect.stringMatching(text),
    })),
  );
  expect(await suggestions(who, "sheet", { character: "" }, "character")).toEqual([]);
});

test("a sheet's private part is for its owner, and never for the channel", async () => {
  const own = await use(rin.who, "sheet");
  const secrets = ["opened the gates", "**Balance**", "**Blood**"];
  expect(own.ephemeral).toBe(true);
  for (const secret of secrets) expect(own.content).toContain(secret);
  const shared = await use(rin.who, "sheet", { share: true });
  const others = await use(kai.who, "sheet", { character: "rin okada" });
  expect(shared.ephemeral).toBe(false);
  for (const { content } of [shared, others]) {
    expect(content).toContain("carried parcels");
    for (const secret of secrets) expect(content).not.toContain(secret);
  }
});

test("every game's sheet fits a message, in labels and with its text escaped", async () => {
  expect((await use(ines.who, "sheet")).content).toContain("Toreador");
  expect((await use(dov.who, "sheet")).content).toContain("Old books");
  const { content, allowed_mentions } = (await use(kai.who, "sheet", { share: true })).message;
  expect(content).not.toMatch(/@here|\p{Surrogate}/u);
  expect(allowed_mentions).toEqual({ parse: [], users: [] });
});

test("a balance is told only to those who may see it", async () => {
  const own = await use(rin.who, "balance");
  expect(own.ephemeral).toBe(true);
  expect(own.content).toContain(`**Rin Okada**: ${rin.character.balances.dp} `);
  expect((await use(kai.who, "balance", { character: rin.character.id })).content).toMatch(
    /no balance that you may see/,
  );
});

test("a saved roll is made by its name", async () => {
  const saved = { name: "Sneak", move: "skill_check", input: { skill: "stealth" } };
  await rin.user.post(`/characters/${rin.character.id}/save_roll`, saved).ok();
  expect((await use(rin.who, "roll", { move: "sneak" })).content).toContain("Stealth check");
});

test("a roll is the character's own move, private unless its game makes it in the open", async () => {
  const hidden = await use(rin.who, "roll", {
    move: "skill_check",
    with: "close combat, Total to meet 40",
  });
  expect(hidden.ephemeral).toBe(true);
  expect(hidden.content).toContain((await rin.rolls())[0].summary);

  app.dice.queue(6, 7, 8, 9, 6, 7, 8, 2);
  const open = await use(ines.who, "roll", {
    move: "Make a test",
    with: "Charisma, skill: performance, difficulty: 3",
  });
  expect(open).toMatchObject({
    ephemeral: false,
    content: expect.stringContaining("6 7 8 9 6 7 8"),
  });
  expect(await suggestions(dov.who, "roll", { move: "" }, "move")).toContainEqual({
    name: "Take an action",
    value: "action",
  });
});

test.each([
  [{ move: "skill_chek" }, /Did you mean "Roll a skill"/],
  [{ move: "skill_check" }, /Skill is required/],
  [{ move: "skill_check", with: "skill: flying" }, /no choice "flying"/],
  [{ move: "skill_check", with: "mobility, modifier: 50" }, /no input "modifier"/],
  [{ move: "skill_check", with: "@everyone" }, /This roll takes: Skill/],
  [
    { move: "skill_check", with: "mobility", character: rin.character.id },
    /No character that fits/,
  ],
])("a roll with %j says what is wrong", async (options, message) => {
  expect(await use(kai.who, "roll", options)).toMatchObject({
    ephemeral: true,
    content: expect.stringMatching(message),
  });
  expect(await kai.rolls()).toEqual([]);
});

test("suggestions finish a roll's input, and find characters", async () => {
  const suggest = async (line: string) =>
    (await suggestions(ines.who, "roll", { move: "test", with: line }, "with")).map(
      ({ value }: Json) => value,
    );
  expect(await suggest("")).toHaveLength(25);
  expect(await suggest("Wits, perf")).toEqual(["Wits, Skill: Performance"]);
  expect(await suggest("Wits, diff 3")).toEqual(["Wits, Difficulty: 3"]);
  const choices = await suggestions(rin.who, "sheet", { character: "ine" }, "character");
  expect(choices).toEqual([{ name: `Ines Vargas (${ines.user.name})`, value: ines.character.id }]);
});

test("a suggestion's name is taken in place of its value, even with brackets or cut short", async () => {
  for (const name of ["Rin Okada (the elder)", `Rin ${"of the long road ".repeat(4)}`.trim()]) {
    const user = await app.user("player", `Player (${"very ".repeat(6)}${name.length})`);
    await approvedCharacter(user, owner, { ...HUNTER, name });
  }
  const choices = await suggestions(kai.who, "sheet", { character: "rin" }, "character");
  expect(choices.map(({ name }) => name.at(-1)).sort()).toEqual([")", ")", "…"]);
  for (const { name, value } of choices) {
    const byValue = await use(kai.who, "sheet", { character: String(value) });
    expect(byValue.content).toContain("played by");
    expect((await use(kai.who, "sheet", { character: name })).content).toBe(byValue.content);
  }
  const roll = { move: "Roll a skill", character: `Rin Okada (${rin.user.name})`, with: "stealth" };
  expect((await use(rin.who, "roll", roll)).content).toContain("Stealth check");
});

test("a repeated interaction rolls once, and answers the same", async () => {
  const before = (await rin.rolls()).length;
  const id = fake.newId();
  const roll = () => use(rin.who, "roll", { move: "skill_check", with: "mobility" }, { id });
  expect((await roll()).message).toEqual((await roll()).message);
  expect(await rin.rolls()).toHaveLength(before + 1);
});

test("a scene is submitted once, under the same rules as in the console", async () => {
  const options = {
    link: "https://discord.com/channels/1/2/3",
    summary: SUMMARY,
    with: `Kai @here (${kai.user.name})`,
  };
  expect((await use(rin.who, "scene", { ...options, summary: "Short" })).content).toMatch(
    /at least \d+ characters/,
  );
  const id = fake.newId();
  for (const _time of [1, 2])
    expect((await use(rin.who, "scene", options, { id })).content).toMatch(/Kai.*must confirm/);
  expect(await rin.user.list("scenes").ok()).toMatchObject([
    { submitter_id: rin.user.id, status: "pending" },
  ]);
});

test("a command that must wait for the writer is deferred, and answered later", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const writer = app.store.write(() => held);
  const phone = new Phone(fake, ines.who);
  const rolled = phone.use("roll", { move: "test", with: "Wits, difficulty: 1" });
  await expect.poll(() => phone.answered, { timeout: 20_000 }).toBe(5);
  release();
  await Promise.all([writer, rolled]);
  expect(phone.ephemeral).toBe(true);
  await expect
    .poll(() => fake.interactions.late.slice(-2), { timeout: 20_000 })
    .toMatchObject([
      { method: "PATCH", body: { content: "Done." } },
      { method: "POST", body: { content: expect.stringContaining("Wits test") } },
    ]);
});
