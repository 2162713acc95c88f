import type { Page } from "playwright-core";
import {
  applyFor,
  applyForCharacter,
  approvedCharacter,
  decide,
  HUNTER,
  SWEEP,
} from "../../features/applications/forms.ts";
import { act, createSample, reason, type SHEETS } from "../../features/characters/fixture.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { choose } from "../support/index.ts";
import { MENU, type Way, type Ways } from "./way.ts";

export async function fillStats(page: Page): Promise<void> {
  await choose(page, "Origin", "Human");
  for (const [stat, value] of Object.entries(HUNTER.stats)) {
    await page.getByLabel(new RegExp(`^${stat.toUpperCase()}\\b`)).fill(String(value));
  }
}

export function characterWays(app: TestApp, admin: Client): Ways {
  async function sheet(tab: string, kind: keyof typeof SHEETS = "hunter") {
    const player = await app.user("player");
    const character = await createSample(admin, player, kind);
    return { player, character, as: admin, at: `/characters/${character.id}/show?tab=${tab}` };
  }
  const fromMenu = async (label: string) => ({ ...(await sheet("sheet")), press: [MENU, label] });
  async function afterBuying(tab: string) {
    const made = await sheet(tab);
    await act(made.player, made.character, "buy", { purchase: "skill", target: "stealth" }).ok();
    return made;
  }
  async function inBulk(kind: keyof typeof SHEETS, label: string, first?: object): Promise<Way> {
    const { character } = await sheet("sheet", kind);
    if (first) await act(admin, character, "correct", { ...first, reason }).ok();
    const filter = encodeURIComponent(JSON.stringify({ owner_id: character.owner_id }));
    return {
      as: admin,
      at: `/characters?filter=${filter}`,
      game: character.game,
      press: [/^Select/, label],
    };
  }
  async function withNotice(): Promise<Way> {
    const player = await app.user("player");
    await approvedCharacter(player, admin);
    return { as: player, at: "/inbox" };
  }
  return {
    async "characters.buy"() {
      const { player, at } = await sheet("advancement");
      return { as: player, at, press: ["Buy: Stealth"] };
    },
    async "characters.move"() {
      const { player, at } = await sheet("moves", "vampire");
      return { as: player, at, press: ["Roll: Rouse the Blood"] };
    },
    "characters.move_many": () => inBulk("vampire", "Start a game session"),
    "characters.correct_many": () =>
      inBulk("hunter", "Heal injuries", { correction: "add_injury", severity: "minor" }),
    "characters.create": () => ({
      as: admin,
      at: "/characters/create",
      async fill(page) {
        await page.getByRole("combobox", { name: "Player" }).fill(admin.name);
        await page.getByRole("option", { name: admin.name }).click();
        await fillStats(page);
      },
    }),
    "characters.update": async () => ({
      ...(await sheet("sheet")),
      press: ["Edit text"],
      fill: (page) => page.getByLabel(/^Name/).fill("Renamed"),
    }),
    "characters.add_note": async () => ({
      ...(await sheet("notes")),
      press: ["Staff view", "Add a staff note"],
    }),
    async "characters.edit_note"() {
      const made = await sheet("notes");
      await act(admin, made.character, "add_note", { text: "First" }).ok();
      const fill = (page: Page) => page.getByRole("textbox", { name: "Note" }).fill("Second");
      return { ...made, press: ["Staff view", "Edit"], fill };
    },
    "characters.correct": async () => ({
      ...(await sheet("sheet")),
      press: ["Correct", "Add an injury"],
      fill: (page) => choose(page, "Severity", "Severe"),
    }),
    "characters.adjust": async () => ({
      ...(await fromMenu("Adjust a currency")),
      fill: (page) => page.getByLabel("Amount").fill("5"),
    }),
    "characters.transfer": async () => ({
      ...(await fromMenu("Transfer ownership")),
      async fill(page) {
        await page.getByRole("combobox", { name: "New owner" }).fill(admin.name);
        await page.getByRole("option", { name: admin.name }).click();
      },
    }),
    "characters.retire": () => fromMenu("Retire"),
    "characters.record_death": () => fromMenu("Record a death"),
    async "characters.reinstate"() {
      const made = await fromMenu("Reinstate");
      await act(admin, made.character, "retire", { reason }).ok();
      return made;
    },
    "character_changes.reverse": async () => ({
      ...(await afterBuying("timeline")),
      press: [/^Reverse/],
    }),
    "ledger.reverse": async () => ({
      ...(await afterBuying("sheet")),
      at: "/ledger",
      press: [/^Reverse: Stealth/],
    }),
    async "rolls.follow_up"() {
      const { player, character, at } = await sheet("moves", "vampire");
      app.dice.queue(6, 2, 2, 2);
      await act(player, character, "move", {
        move: "test",
        attribute: "strength",
        difficulty: 2,
      }).ok();
      return { as: admin, at, press: ["Offer a win at a cost"] };
    },
    "notices.mark_read": async () => ({ ...(await withNotice()), send: /was approved/ }),
    "notices.mark_all_read": async () => ({ ...(await withNotice()), send: "Mark all as read" }),
    "imports.characters": () => ({
      as: admin,
      at: "/imports",
      async fill(page) {
        const csv =
          "Player,Name,Origin,str,agi,tec,dur,end,wil\nRen,Veteran,Human,30,30,30,30,30,30";
        await page.getByLabel("Or paste the cells").fill(csv);
        await page.getByRole("button", { name: "Preview" }).click();
      },
      send: "Import",
    }),
  };
}

export function applicationWays(app: TestApp, admin: Client): Ways {
  async function pending(first?: (application: Json) => Promise<unknown>) {
    const player = await app.user("player");
    const application = await applyForCharacter(player).ok();
    await first?.(application);
    return { player, application, as: admin, at: `/applications/${application.id}/show` };
  }
  const decided = (label: string) => async () => ({ ...(await pending()), press: [label] });
  return {
    "applications.create": async () => ({
      as: await app.user("player"),
      at: "/applications/create?game=devil_hunter&kind=character",
      fill: fillStats,
    }),
    async "applications.resubmit"() {
      const { player, application } = await pending((it) =>
        decide(admin, it, "request_changes", { notes: reason }).ok(),
      );
      return { as: player, at: `/applications/${application.id}/revise` };
    },
    async "applications.withdraw"() {
      const { player, at } = await pending();
      return { as: player, at, press: ["Withdraw"] };
    },
    "applications.approve": decided("Approve"),
    "applications.request_changes": decided("Request changes"),
    "applications.deny": decided("Deny"),
    "applications.add_note": decided("Staff note"),
    "applications.take": async () => ({ ...(await pending()), send: "Take" }),
    "applications.release": async () => ({
      ...(await pending(({ id }) => admin.post(`/applications/${id}/take`).ok())),
      send: "Release",
    }),
    "applications.edit_note": async () => ({
      ...(await pending(({ id }) =>
        admin.post(`/applications/${id}/add_note`, { text: "First" }).ok(),
      )),
      press: ["Staff view", "Edit"],
      fill: (page) => page.getByRole("textbox", { name: "Note" }).fill("Second"),
    }),
    async "applications.undo_approval"() {
      const player = await app.user("player");
      const hunter = await approvedCharacter(player, admin);
      const application = await applyFor(player, hunter, "technique", SWEEP).ok();
      await decide(admin, application, "approve").ok();
      return {
        as: admin,
        at: `/applications/${application.id}/show`,
        press: ["Undo the approval"],
      };
    },
  };
}
