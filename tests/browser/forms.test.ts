import type { Page, Request, Route } from "playwright-core";
import { expect } from "vitest";
import type { ActionDescription } from "../../server/runtime/api.ts";
import { EVERY_INPUT } from "./support/every-input.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const owner = await app.user("owner", "Mara");

type Reply = NonNullable<Parameters<Route["fulfill"]>[0]>;

const DONE: Reply = { json: { secret: "it worked" } };

/** No real action uses every input, so the dialog for a new token is given a schema that does. */
async function openForm(replies: Reply[], preview: ActionDescription["preview"] = "never") {
  const refusals = replies.flatMap(({ status }) => status ?? []);
  const page = await open("about:blank", { as: owner, refusals });
  const actions: ActionDescription[] = await owner.get("/actions").ok();
  const create = actions.find(({ resource, name }) => resource === "tokens" && name === "create");
  const json = [{ ...create, label: "Enlist", input: EVERY_INPUT, preview }];
  const sent: Request[] = [];
  await page.route("**/api/actions", (route) => route.fulfill({ json }));
  await page.route("**/api/tokens*", (route, request) => {
    if (request.method() === "GET") return route.fallback();
    sent.push(request);
    return route.fulfill(replies.shift());
  });
  await page.goto(`${app.url}/#/account`);
  await page.getByRole("button", { name: "Enlist" }).click();
  return { page, sent };
}

async function reopen(page: Page): Promise<void> {
  await page.reload();
  await page.getByRole("button", { name: "Enlist" }).click();
}

browserTest("every input sends its value, and blank ones send nothing", async () => {
  const { page, sent } = await openForm([DONE]);
  await page.getByLabel("Name").fill("Zed");
  await choose(page, "Home", "South");
  await page.getByLabel("Story").fill("  ");
  await page.getByLabel("Might").fill("0");
  await page.locator("label", { hasText: "Song: 3 of 5" }).click();
  await choose(page, "Gear", "Oil lamp");
  await page.keyboard.press("Escape");
  for (const who of ["Ann", "Bo"]) {
    await page.getByRole("button", { name: "Add to Friends" }).click();
    await page.getByLabel("Who").last().fill(who);
  }
  await page.getByRole("button", { name: "Remove entry 1" }).click();
  await page.getByLabel("Mottos").fill("Onward\n\nUpward\n");
  await page.getByRole("combobox", { name: "Mentor" }).pressSequentially("mar");
  await page.getByRole("option", { name: "Mara" }).click();
  await page.getByLabel("Born").fill("2001-07-01T00:30");
  await page.getByLabel("Sworn").check();
  await expectAccessible(page);
  await screenshot(page, "every-input");
  expect(await page.getByRole("combobox", { name: "Mentor" }).inputValue()).toBe("Mara");
  await pressInDialog(page, "Enlist");
  await expectText(page, "it worked");

  expect(sent[0].postDataJSON()).toEqual({
    name: "Zed",
    home: "s",
    stats: { might: 0, speed: 1, wit: 1, nerve: 1, luck: 1 },
    arts: { song: 3 },
    gear: ["lamp"],
    friends: [{ who: "Bo" }],
    mottos: ["Onward", "Upward"],
    mentor_id: owner.id,
    born_at: "2001-06-30T22:30:00.000Z",
    sworn: true,
  });
});

browserTest("a mistake shows on its field, takes the focus, and sends nothing", async () => {
  const { page, sent } = await openForm([]);
  await page.getByLabel("Age").fill("3");
  await expectText(page, "Must be at least 18.");
  expect(await page.getByText("Required.").count()).toBe(0);
  await pressInDialog(page, "Enlist");
  await page.locator("[name=name][aria-invalid=true]:focus").waitFor();
  expect(sent).toEqual([]);
});

browserTest(
  "the server's errors show on fields, groups and the form, and block nothing",
  async () => {
    const errors = { name: "Taken.", stats: "Too many points.", unseen: "The moon is wrong." };
    const { page } = await openForm([{ status: 422, json: { message: "Refused.", errors } }, DONE]);
    await page.getByLabel("Name").fill("Zed");
    await pressInDialog(page, "Enlist");
    await page.getByRole("group", { name: "Stats" }).getByText("Too many points.").waitFor();
    await expectText(page, "The moon is wrong.");
    await expectText(page, "Taken.");
    expect(await page.getByLabel("Name").inputValue()).toBe("Zed");

    await page.getByLabel("Name").fill("Zara");
    await page.getByText("Taken.").waitFor({ state: "detached" });
    await pressInDialog(page, "Enlist");
    await expectText(page, "it worked");
  },
);

browserTest("a draft outlasts a reload until it is sent", async () => {
  const { page } = await openForm([DONE]);
  await page.getByLabel("Name").fill("Zed");
  await page.getByLabel("Luck").fill("");

  await reopen(page);
  await expectText(page, "Your unsent draft was restored.");
  expect(await page.getByLabel("Name").inputValue()).toBe("Zed");
  expect(await page.getByLabel("Luck").inputValue()).toBe("");

  await pressInDialog(page, "Enlist");
  await expectText(page, "it worked");
  await reopen(page);
  expect(await page.getByLabel("Name").inputValue()).toBe("");
});

browserTest("a draft is gone once someone else signs in to the browser", async () => {
  const { page } = await openForm([DONE]);
  await page.getByLabel("Name").fill("Zed");
  await page.context().addCookies([await app.sessionCookie(await app.user("player"))]);
  await reopen(page);
  expect(await page.getByLabel("Name").inputValue()).toBe("");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("Zed");
});

browserTest(
  "the preview comes first, and a retry after a lost answer repeats its key",
  async () => {
    const change = {
      resource: "x",
      record_id: 1,
      subject: "Zed",
      label: "Coins",
      before: 3,
      after: 8,
    };
    const { page, sent } = await openForm(
      [{ json: { changes: [change] } }, { status: 502 }, DONE],
      "first",
    );
    await page.getByLabel("Name").fill("Zed");
    await pressInDialog(page, "Preview");
    await page.getByRole("row", { name: /Coins 3 8 ?\+5/ }).waitFor();
    await pressInDialog(page, "Enlist");
    await expectText(page, "The server did not answer properly (502).");
    await pressInDialog(page, "Enlist");
    await expectText(page, "it worked");

    expect(sent.map((request) => request.url().endsWith("?preview=true"))).toEqual([
      true,
      false,
      false,
    ]);
    const keys = sent.map((request) => request.headers()["idempotency-key"]);
    expect(keys).toEqual([undefined, expect.any(String), keys[1]]);
  },
);

browserTest(
  "a blocked button says why to a finger and to the keyboard, and opens nothing",
  async () => {
    const [token] = await owner.list("tokens").ok();
    const json = [
      { ...token, actions: [{ name: "revoke", label: "Revoke", blocked: "Not today." }] },
    ];
    const page = await open("about:blank", { as: owner, phone: true });
    await page.route("**/api/tokens*", (route) =>
      route.fulfill({ json, headers: { "Content-Range": "tokens 0-0/1" } }),
    );
    await page.goto(`${app.url}/#/account`);
    const button = page.getByRole("button", { name: "Revoke" });
    const reason = page.getByRole("tooltip", { name: "Not today." });

    await button.waitFor();
    await page.getByRole("button", { name: "Create an API token" }).focus();
    await page.keyboard.press("Tab");
    await reason.waitFor();
    await page.keyboard.press("Escape");
    await reason.waitFor({ state: "detached" });

    await button.tap({ force: true });
    await reason.waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  },
);
