import { afterAll, expect, it } from "vitest";
import { charactersFeature } from "../../../server/features/characters/index.ts";
import { ledgerFeature } from "../../../server/features/ledger/index.ts";
import { contextFor } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import { act, callers, createSample, historyOf, read, reason, TECHNIQUE } from "./fixture.ts";

const app = await startApp({ extraFeatures: [callers] });
afterAll(app.stop);
const owner = await app.user("owner");

async function everythingStored(): Promise<string> {
  const tables = [
    "characters",
    "character_changes",
    "character_notes",
    "rolls",
    "ledger",
    "audit",
  ] as const;
  return JSON.stringify(
    await Promise.all(tables.map((table) => app.store.db.selectFrom(table).selectAll().execute())),
  );
}

async function erase(user: { id: string }): Promise<void> {
  await owner.post(`/users/${user.id}/erase`, { reason }).ok();
}

it("erases a player's words everywhere, keeps the numbers, and can still reverse", async () => {
  const player = await app.user("player", "Quillon");
  const hunter = await createSample(owner, player, "hunter", {
    name: "Quillon's hunter",
    background: "quillon",
  });
  const vampire = await createSample(owner, player, "bloodsucker", {
    name: "Quillon's other",
    virtue: "quillon",
  });
  await player.put(`/characters/${hunter.id}`, { sheet: { background: "quillon again" } }).ok();
  await act(owner, hunter, "test_approve", {
    id: "technique",
    input: { ...TECHNIQUE, name: "Quillon cut" },
  }).ok();
  await act(player, vampire, "move", { move: "virtue" }).ok();
  await act(player, vampire, "move", {
    move: "action",
    trait: "body",
    skill: vampire.sheet.skills[0].id,
  }).ok();
  await erase(player);

  expect(await everythingStored()).not.toMatch(/quillon|marigold|orchard|climbing/i);
  expect(await read(owner, hunter)).toMatchObject({
    balances: hunter.balances,
    sheet: { stats: hunter.sheet.stats, weapons: ["machete"] },
  });
  const history = await historyOf(owner, hunter, "character_changes");
  const approval = history.find(({ kind }) => kind === "approval");
  await owner.post(`/character_changes/${approval.id}/reverse`, { reason }).ok();
  expect((await read(owner, hunter)).sheet.abilities).toEqual([]);
  expect(await app.verify()).toEqual([]);
});

it("erases the notes and reasons that staff wrote, and the name of a former owner", async () => {
  const [admin, player] = [await app.user("admin", "Vesper"), await app.user("player")];
  const hunter = await createSample(admin, player, "hunter");
  await act(admin, hunter, "add_note", { text: "Vesper's note" }).ok();
  await act(admin, hunter, "adjust", { currency: "dp", amount: 1, reason: "Vesper's reason" }).ok();
  await act(owner, hunter, "transfer", { owner_id: admin.id, reason }).ok();
  await act(owner, hunter, "transfer", { owner_id: player.id, reason }).ok();
  await erase(admin);
  expect(await everythingStored()).not.toContain("Vesper");
  expect((await read(player, hunter)).sheet).toEqual(hunter.sheet);
});

it("downloads a user's own characters and history, and nobody else's", async () => {
  const reviewer = await app.user("reviewer");
  const { id } = await createSample(owner, reviewer, "hunter");
  const context = await contextFor(app.runtime, { ...reviewer.user, role: "reviewer" });
  expect({
    ...(await charactersFeature.ownData?.(context)),
    ...(await ledgerFeature.ownData?.(context)),
  }).toMatchObject({
    characters: [{ id, sheet: { private_background: "Owes the marigold debt." } }],
    character_changes: [{ kind: "opening" }, { kind: "creation" }],
    ledger: [{ character_id: id, amount: 8 }],
  });
});
