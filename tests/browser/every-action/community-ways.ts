import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { publishEdited, reason } from "../../features/characters/fixture.ts";
import { connect } from "../../features/discord/community.ts";
import type { FakeDiscord } from "../../features/discord/fake-discord.ts";
import { startDraft, WEAPONS } from "../../features/workbench/drafting.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { choose } from "../support/index.ts";
import type { Way, Ways } from "./way.ts";

export function accountWays(app: TestApp, owner: Client): Ways {
  let count = 0;
  async function onUser(label: string, first?: string): Promise<Way> {
    const { id, name } = await app.user("player", `A sample ${++count}`);
    if (first) await owner.post(`/users/${id}/${first}`, { reason }).ok();
    return { as: owner, at: "/users", press: [`Actions for ${name}`, label] };
  }
  return {
    "users.create": () => ({ as: owner, at: "/users", press: ["Add a user"] }),
    "users.update": async () => ({
      ...(await onUser("Rename")),
      fill: (page) => page.getByRole("dialog").getByLabel("Name").fill("Renamed"),
    }),
    "users.set_role": async () => ({
      ...(await onUser("Change role")),
      fill: (page) => choose(page, /^Role/, "Reviewer"),
    }),
    "users.suspend": () => onUser("Suspend"),
    "users.reinstate": () => onUser("Reinstate", "suspend"),
    "users.password_link": () => onUser("Make a password link"),
    "users.erase": () => onUser("Erase for good"),
    "invitations.create": () => ({ as: owner, at: "/users/invitations", press: ["Invite"] }),
    async "invitations.revoke"() {
      await owner.post("/invitations", { role: "player" }).ok();
      return { as: owner, at: "/users/invitations", press: ["Revoke"] };
    },
    "tokens.create": () => ({ as: owner, at: "/account", press: ["Create an API token"] }),
    "tokens.revoke": async () => ({
      as: await app.user("player"),
      at: "/account",
      press: ["Revoke"],
    }),
    "account.change_password": async () => ({
      as: await app.user("player"),
      at: "/account",
      fill: (page) => page.getByLabel("New password").fill("lantern river otter"),
      send: "Change password",
    }),
    "settings.update": () => ({
      as: owner,
      at: "/settings",
      fill: (page) => page.getByRole("textbox").first().fill("Lantern Street"),
      send: "Save",
    }),
  };
}

export async function discordWays(app: TestApp, fake: FakeDiscord): Promise<Ways> {
  const { owner, configure, link } = await connect(app, fake);
  await configure().ok();
  const settings = (...press: string[]): Way => ({ as: owner, at: "/settings", press });
  async function onChannel(name: string, label: string): Promise<Way> {
    const { address } = fake.newChannel();
    await owner.post("/discord_webhooks", { name, address, kinds: [] }).ok();
    return settings(`Actions for ${name}`, label);
  }
  async function linked(): Promise<Client> {
    const user = await app.user("player");
    await link(user);
    const { name, value } = await app.sessionCookie(user);
    const password = { password: "lantern river otter" };
    await app.visitor
      .with({ cookie: `${name}=${value}` })
      .post("/account/change_password", password)
      .ok();
    return user;
  }
  return {
    "discord.configure": () => ({
      ...settings("Set up"),
      fill: (page) =>
        choose(page, /Who may sign in/, "Members of the server; newcomers become players"),
    }),
    "discord.register_commands": () => settings("Register the commands"),
    "discord.unlink": async () => ({ as: await linked(), at: "/account", press: ["Unlink"] }),
    "discord.set_mentions": async () => ({
      as: await linked(),
      at: "/account",
      fill: (page) => page.getByLabel("When it is my turn in a fight").check(),
      send: "Save mentions",
    }),
    "discord_webhooks.create": () => ({
      ...settings("Add a channel"),
      async fill(page) {
        await page.getByLabel("Webhook URL").fill(fake.newChannel().address);
        await choose(page, /Posts/, "Fights");
        await page.keyboard.press("Tab");
      },
    }),
    "discord_webhooks.send_test": () => settings("Send a test"),
    "discord_webhooks.update": async () => ({
      ...(await onChannel("Old", "Edit")),
      fill: (page) => page.getByRole("dialog").getByLabel("Name").fill("New"),
    }),
    "discord_webhooks.delete": () => onChannel("Spare", "Remove"),
  };
}

export function ruleWays(app: TestApp, owner: Client, folder: string): Ways {
  const edited = (impact: number) => startDraft(owner, [WEAPONS, "impact: 4", `impact: ${impact}`]);
  const editor = ({ id }: { id: string }) => ({ as: owner, at: `/workbench/drafts/${id}` });
  const liveHash = async () => (await owner.get("/me").ok()).rules_hash;
  const publishPrice = (cost: number) =>
    publishEdited(owner, [["skill_tiers.yaml", "cost: 2,", `cost: ${cost},`]]);
  const inGrid = async (...press: string[]) => ({ ...editor(await edited(5)), press });
  return {
    "roster_views.create": () => ({ as: owner, at: "/characters", press: ["Save this view"] }),
    async "roster_views.delete"() {
      const search = "game=devil_hunter&columns=name&filter=%7B%7D&sort=name&order=ASC";
      await owner.post("/roster_views", { game: "devil_hunter", name: "Names", search }).ok();
      return { as: owner, at: `/characters/view?${search}`, press: ["Delete this view"] };
    },
    "rule_drafts.set_cells": async () => ({
      ...(await inGrid("Actions for Axe", "Edit as a form")),
      fill: (page) => page.getByRole("dialog").getByLabel("Impact").fill("10"),
    }),
    "rule_drafts.set_field": () => inGrid("Add a column"),
    "rule_drafts.remove_entry": () => inGrid("Actions for Axe", "Delete"),
    "rule_drafts.rename": async () => ({
      ...(await inGrid("Actions for Axe", "Rename the id")),
      fill: (page) => page.getByLabel("New id").fill("hatchet"),
    }),
    "rule_drafts.import_rows": async () => ({
      ...(await inGrid("Import")),
      async fill(page) {
        await page.getByLabel(/^Or paste/).fill("Name\nPike");
        await page.getByRole("button", { name: "Check", exact: true }).click();
      },
      send: "Add to the draft",
    }),
    "rule_drafts.add_table": () => inGrid("New", "Table"),
    "rule_drafts.add_chapter": () => inGrid("New", "Chapter"),
    "rule_drafts.add_game": () => inGrid("New", "Game"),
    "rule_drafts.revert_file": () => inGrid("Actions for this file", "Revert"),
    "rules.adopt_defaults": () => ({
      as: owner,
      at: "/workbench/defaults",
      press: [/^Adopt all/],
    }),
    "rule_drafts.create": () => ({ as: owner, at: "/workbench", press: ["New draft"] }),
    "rule_drafts.update_game": () => ({
      as: owner,
      at: "/workbench",
      press: ["Open the update as a draft"],
    }),
    "rule_drafts.delete": async () => ({ ...editor(await edited(5)), press: ["Discard"] }),
    "rule_drafts.save_file": async () => ({
      ...editor(await edited(5)),
      press: ["New", "YAML file"],
      fill: (page) => page.getByLabel("Path").fill("games/devil_hunter/relics.yaml"),
    }),
    async "rule_versions.publish_draft"() {
      const { at } = editor(await edited(5));
      return { as: owner, at: `${at}/plan`, press: ["Publish"] };
    },
    async "rule_drafts.catch_up"() {
      const draft = await startDraft(owner);
      await publishPrice(3);
      return { ...editor(draft), press: ["Bring up to date"] };
    },
    async "rule_versions.roll_back"() {
      const earlier = await liveHash();
      await publishPrice(1);
      return { as: owner, at: `/workbench/history/${earlier}/plan`, press: ["Roll back"] };
    },
    async "rule_versions.publish_folder"() {
      const weapons = await readFile(join(folder, WEAPONS), "utf8");
      await writeFile(join(folder, WEAPONS), weapons.replace("impact: 4", "impcat: 7"));
      await syncFolder(app.runtime, folder);
      await writeFile(join(folder, WEAPONS), weapons.replace("impact: 4", "impact: 7"));
      return { as: owner, at: "/", press: ["Publish the rules folder"] };
    },
  };
}
