// The server remembers what recently read sheets show. Each test changes one thing that goes into it.
import { afterAll, expect, it } from "vitest";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { act, createSample, publishEdited, read, reason } from "./fixture.ts";

const app = await startApp();
afterAll(app.stop);
await syncFolder(app.runtime, RULES_FOLDER);
const owner = await app.user("owner");
const player = await app.user("player");
const stranger = await app.user("player");

it("shows each viewer their own part of a sheet, whoever read it first", async () => {
  const hunter = await createSample(owner, player, "hunter");
  expect((await read(player, hunter)).sheet.private_background).toBe("Owes the marigold debt.");
  expect((await read(stranger, hunter)).sheet).not.toHaveProperty("private_background");
  expect((await read(player, hunter)).sheet.private_background).toBe("Owes the marigold debt.");
});

it("follows a change of the sheet, and not a preview of one", async () => {
  const hunter = await createSample(owner, player, "hunter");
  const correction = { correction: "correct_stat", stat: "end", value: 25, reason };
  await act(owner, hunter, "correct?preview=true", correction).ok();
  expect((await read(player, hunter)).derived.max_stamina).toBe(30);
  await act(owner, hunter, "correct", correction).ok();
  expect((await read(player, hunter)).derived.max_stamina).toBe(35);
});

it("follows a change of the rules, and of a balance that they read", async () => {
  const hunter = await createSample(owner, player, "hunter");
  expect((await read(player, hunter)).derived.max_stamina).toBe(30);
  const edit = ["value: stats.end", "value: stats.end + balances.dp"] as const;
  const published = await publishEdited(owner, [["devil_hunter/derived.yaml", ...edit]]);
  expect(published.status).toBe(200);
  expect((await read(player, hunter)).derived.max_stamina).toBe(38);
  await act(owner, hunter, "adjust", { currency: "dp", amount: 3, reason }).ok();
  expect((await read(player, hunter)).derived.max_stamina).toBe(41);
});

it("shows others a new version when a hidden balance moves a public figure, and only then", async () => {
  const hunter = await createSample(owner, player, "hunter");
  async function versionsRaised(): Promise<number> {
    const before = await read(stranger, hunter);
    await act(owner, hunter, "adjust", { currency: "dp", amount: 3, reason }).ok();
    return (await read(stranger, hunter)).version - before.version;
  }
  expect(await versionsRaised()).toBe(0);
  const figures = `derived:
  purse: { label: Purse, value: balances.dp }
  wealth: { label: Wealth, value: derived.purse * 2, visibility: public }
`;
  const published = await publishEdited(owner, [
    ["devil_hunter/derived.yaml", /^derived:\n/m, figures],
  ]);
  expect(published.status).toBe(200);
  expect(await versionsRaised()).toBe(1);
});
