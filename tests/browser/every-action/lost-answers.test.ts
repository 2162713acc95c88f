import type { Locator, Page, Request } from "playwright-core";
import { expect, test } from "vitest";
import { routeOfAction } from "../../../server/runtime/api.ts";
import { startFake } from "../../features/discord/community.ts";
import type { Json } from "../../support/client.ts";
import { asFirstEdition, editedRules, withReview } from "../../support/edited-rules.ts";
import { browserTest, CUT_OFF, loseNextAnswer, nextWrite, startConsole } from "../support/index.ts";
import { applicationWays, characterWays } from "./character-ways.ts";
import { accountWays, discordWays, ruleWays } from "./community-ways.ts";
import { groupWays } from "./group-ways.ts";
import { importWays } from "./import-ways.ts";
import { encounterWays, eventWays, sceneWays } from "./play-ways.ts";
import { portraitWays } from "./portrait-ways.ts";
import type { Way, Ways } from "./way.ts";

const folder = await editedRules({
  "bloodsuckers/game.yaml": asFirstEdition,
  "devil_hunter/trades.yaml": withReview,
});
const fake = await startFake();
const { app, open } = await startConsole({ rules: folder, discordSite: fake.url });
const owner = await app.user("owner", "Sample keeper");

const WAYS: Ways = {
  ...accountWays(app, owner),
  ...characterWays(app, owner),
  ...portraitWays(app, owner),
  ...applicationWays(app, owner),
  ...groupWays(app, owner),
  ...importWays(owner),
  ...(await sceneWays(app)),
  ...(await eventWays(app)),
  ...(await encounterWays(app)),
  ...(await discordWays(app, fake)),
  ...ruleWays(app, owner, folder),
};
/**
 * Only scripts publish whole files. `retries.test.ts` has the link, whose user has no key,
 * `grid.test.ts` the two edits that have no form, and `portraits.test.ts` the upload.
 */
const NOT_WALKED = [
  "characters.add_portrait",
  "links.accept",
  "rule_versions.publish",
  "rule_drafts.move_entry",
  "rule_drafts.undo",
];

const actions: Json[] = await owner.get("/actions").ok();
const keyOf = ({ resource, name }: Json) => `${resource}.${name}`;

function control(page: Page, name: string | RegExp): Locator {
  const roles = ["menuitem", "button", "switch", "checkbox"] as const;
  const found = roles.map((role) => page.getByRole(role, { name, exact: true }));
  return found.reduce((all, each) => all.or(each)).first();
}

async function fillRequiredText(page: Page): Promise<void> {
  const texts = page.locator("form :is(input[type=text], textarea)[required]:not([role]):visible");
  for (const text of await texts.all()) {
    if ((await text.inputValue()) === "") await text.fill("Sample text");
  }
}

/** Goes through the form and its preview, and gives the button that sends it. */
async function reach(page: Page, { press = [], fill, send }: Way): Promise<Locator> {
  for (const name of press) await control(page, name).click();
  const button = send ? control(page, send) : page.locator("[type=submit]:visible").last();
  if (!fill) await button.waitFor();
  await fill?.(page);
  await fillRequiredText(page);
  if (!send && (await button.innerText()) === "Preview") {
    await button.click();
    await button.filter({ hasNotText: "Preview" }).waitFor();
  }
  return button;
}

/** Tells whether the page has stopped asking: one answer often leads it to ask for another. */
function watchRequests(page: Page): () => Promise<boolean> {
  const underWay = new Set<Request>();
  let started = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/stream")) return;
    underWay.add(request);
    started += 1;
  });
  page.on("requestfinished", (request) => underWay.delete(request));
  page.on("requestfailed", (request) => underWay.delete(request));
  return async () => {
    const before = started;
    if (underWay.size > 0) return false;
    await page.evaluate(
      () => new Promise((done) => setTimeout(() => requestIdleCallback(done), 300)),
    );
    return started === before;
  };
}

async function countAudited(): Promise<number> {
  return (await app.store.db.selectFrom("audit").select("id").execute()).length;
}

test("every action is walked", () => {
  expect([...Object.keys(WAYS), ...NOT_WALKED].sort()).toEqual(actions.map(keyOf).sort());
});

browserTest.each(Object.keys(WAYS))("%s happens once when its answer is lost", async (key) => {
  const { resource, name, subject } = actions.find((action) => keyOf(action) === key);
  const { path } = routeOfAction(resource, name, subject === "one");
  const address = new RegExp(`/api${path.replace("{id}", "[^/?]+")}(\\?|$)`);
  const way = (await WAYS[key]?.()) as Way;
  // A record that the lost write deleted is a 404, and a form that it overtook a 409.
  const page = await open(way.at, { game: "devil_hunter", ...way, refusals: [CUT_OFF, 404, 409] });
  const button = await (await reach(page, way)).elementHandle();

  const isQuiet = watchRequests(page);
  const lost = await loseNextAnswer(page, address);
  const caughtUp = page.waitForResponse(/api\/session/);
  await button.click();
  await expect.poll(() => lost.status, { timeout: 20_000 }).toBeLessThan(300);
  const audited = await countAudited();
  await caughtUp;
  await expect.poll(isQuiet, { timeout: 20_000 }).toBe(true);

  // Either the screen now shows that it is done, or the form is still there for another try.
  if (
    await button.evaluate(
      (it) => it.checkVisibility() && !it.matches(":disabled, [aria-disabled=true]"),
    )
  ) {
    await page.getByText("This may already have gone through.").waitFor();
    const repeat = nextWrite(page, address);
    await button.click();
    expect((await repeat).headers()["idempotent-replayed"]).toBe("true");
  }
  expect(await countAudited()).toBe(audited);
});
