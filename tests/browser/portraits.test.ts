import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, createSample, read } from "../features/characters/fixture.ts";
import { IMAGE, phonePhoto } from "../support/pictures.ts";
import {
  browserTest,
  CUT_OFF,
  expectAccessible,
  expectText,
  loseNextAnswer,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const admin = await app.user("admin");
const player = await app.user("player");

function pickFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

browserTest("a player adds a phone's photo, and takes it down again", async () => {
  const character = await createSample(admin, player, "hunter");
  const page = await open(`/characters/${character.id}/show`, { as: player, phone: true });
  await page.getByRole("button", { name: "Portrait" }).waitFor();
  await screenshot(page, "portrait-none");
  await page.getByRole("button", { name: "Portrait" }).click();

  await pickFile(page, "notes.jpg", Buffer.from("Only text"));
  await expectText(page, "notes.jpg is not a whole JPEG, PNG, WebP or GIF picture.");
  // More pixels than the server takes.
  await pickFile(page, "photo.jpg", await phonePhoto(7200, 3600));
  const picture = page.getByAltText(`Portrait of ${character.name}`);
  const sizeOf = () =>
    picture.evaluate((it: HTMLImageElement) => [it.naturalWidth, it.naturalHeight]);
  await expect.poll(sizeOf, { timeout: 20_000 }).toEqual([360, 720]);
  await expectText(page, "In use");
  await expectAccessible(page);
  await screenshot(page, "portrait-dialog");

  await page.getByRole("button", { name: "Take down" }).click();
  await pressInDialog(page, "Take down");
  await expectText(page, "Kept");
  expect((await read(player, character)).portrait_id).toBeNull();
});

browserTest("a picture that is chosen again after a lost answer is added once", async () => {
  const { id } = await createSample(admin, player, "hunter");
  const page = await open(`/characters/${id}/show`, { as: player, refusals: [CUT_OFF] });
  await page.getByRole("button", { name: "Portrait" }).click();
  await loseNextAnswer(page, /add_portrait/);
  await pickFile(page, "photo.jpg", await phonePhoto());
  await expectText(page, "This may already have gone through.");
  await pickFile(page, "photo.jpg", await phonePhoto());
  await expectText(page, "Nothing was done twice.");
  expect(await player.list("portraits", { filter: { character_id: id } }).ok()).toHaveLength(1);
});

const STORY = `# Early years
Worked the **night market**,
then the docks.

    An indented paragraph.

- A debt
- A [friend](https://example.invalid/friend) and a [trap](javascript:alert(1))

![A map](https://example.invalid/map.png) <b>not bold</b>

[Note]: missing`;

browserTest(
  "long text is shown with its formatting, and nothing in it is fetched or run",
  async () => {
    const character = await createSample(admin, player, "hunter", { background: STORY });
    const page = await open(`/characters/${character.id}/show`, { as: player });
    await page.locator("strong", { hasText: "night market" }).waitFor();
    const main = page.getByRole("main");
    expect(await main.innerText()).toContain("night market,\nthen the docks.");
    await expectText(page, "<b>not bold</b>");
    await expectText(page, "[Note]: missing");
    expect(await main.locator("img, pre, a:text-is('trap')").count()).toBe(0);
    expect(await main.getByRole("link", { name: "A map" }).getAttribute("rel")).toContain(
      "noreferrer",
    );
    await expectAccessible(page);
    await screenshot(page, "markdown-sheet");

    await page.getByRole("button", { name: "Edit text" }).click();
    await page.getByText("See how it will look").click();
    await page.getByRole("dialog").locator("strong", { hasText: "night market" }).waitFor();
    await expectAccessible(page);
    await screenshot(page, "markdown-form");
  },
);

browserTest.each(["1. ", "*a* "])("%j many times over is shown as it was typed", async (unit) => {
  const sheet = { background: `${unit.repeat(2000)}end`, private_background: "**Formatted**" };
  const character = await createSample(admin, player, "hunter", sheet);
  const page = await open(`/characters/${character.id}/show`, { as: player });
  await page.locator("strong", { hasText: "Formatted" }).waitFor();
  await expectText(page, `${unit}${unit}end`);
});

const PLAIN_WORDS = `**Formatted**

1999. Born
2005. Moved away

- A debt,
  long unpaid

She was [happy](never again), [calm](mostly) and [known](https://example.invalid "as Fang").

\`\`\`Dear diary
a kept  line
\`\`\`

~~~ Chapter Two ~~~
A **new** town.`;

browserTest("formatting drops no word of long text, and changes no number", async () => {
  const character = await createSample(admin, player, "hunter", { background: PLAIN_WORDS });
  const page = await open(`/characters/${character.id}/show`, { as: player });
  await page.locator("strong", { hasText: "Formatted" }).waitFor();
  const main = page.getByRole("main");
  const shown = await main.innerText();
  for (const words of ["(mostly)", "as Fang", "Dear diary", "~~~ Chapter Two ~~~", "debt,\nlong"]) {
    expect.soft(shown).toContain(words);
  }
  expect.soft(await main.locator("strong", { hasText: "new" }).count()).toBe(1);
  const moved = main.getByRole("listitem").filter({ hasText: "Moved away" });
  expect(await moved.getAttribute("value")).toBe("2005");
});

browserTest("an open sheet drops a portrait that staff take down", async () => {
  const character = await createSample(admin, player, "hunter");
  const { portrait_id } = await act(player, character, "add_portrait", { image: IMAGE }).ok();
  const page = await open(`/characters/${character.id}/show`, { as: player, refusals: [404] });
  const picture = page.getByRole("button", { name: "Portrait" }).locator("img");
  await picture.waitFor();
  await admin.post(`/portraits/${portrait_id}/take_down`).ok();
  await picture.waitFor({ state: "detached" });
});
