import type { Page } from "playwright-core";
import { expect } from "vitest";
import { applyForCharacter, decide, HUNTER } from "../features/applications/forms.ts";
import { about, commentsOn, say } from "../features/comments/talk.ts";
import { setStage } from "../features/scenes/stage.ts";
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
const { admin, reviewer, part } = await setStage(app);
const owner = await app.user("owner", "Sample keeper");

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name);
}

browserTest("a reviewer asks about one field, and its author answers from a phone", async () => {
  const ash = await app.user("player", "Sample player Ash");
  const application = await applyForCharacter(ash).ok();
  const queue = await open("/review", { as: reviewer });
  await queue.getByRole("group", { name: "Decision" }).waitFor();
  await queue.keyboard.press("q");
  await queue.getByLabel("Your comment").fill("Which <b>tunnels</b>?");
  await choose(queue, "About", "Background");
  await expectText(queue, "Only Sample player Ash and staff read this.");
  await look(queue, "comment-ask");
  await pressInDialog(queue, "Send");
  const row = queue.getByRole("list", { name: "The queue" });
  await row.getByText("Player to answer").waitFor();

  const phone = await open("/", { as: ash, phone: true, dark: true });
  await phone.getByRole("link", { name: /Staff asked you a question/ }).click();
  const thread = phone.getByRole("group", { name: "About Background" });
  await thread.getByText("Which <b>tunnels</b>?").waitFor();
  await thread.getByRole("button", { name: "Reply" }).click();
  await phone.getByLabel("Your comment").fill("The harbor line.");
  await look(phone, "comment-reply-phone");

  // The reviewer's approval is open while the answer arrives.
  await press(queue, "Approve");
  await queue.getByRole("table", { name: "Changes" }).waitFor();
  await pressInDialog(phone, "Send");
  await thread.getByText("The harbor line.").waitFor();
  await look(phone, "comment-thread-phone");
  const second = await open("/review", { as: admin });
  await second.getByRole("list", { name: "The queue" }).getByText("Staff to answer").waitFor();
  await look(second, "comment-queue");
  await pressInDialog(queue, "Approve");
  await expectText(queue, "The queue is clear");
  expect(await commentsOn(ash, about("applications", application))).toMatchObject([
    { field: "background", is_question: true },
    { field: "background", text: "The harbor line." },
  ]);
});

browserTest("a player appeals a denial, and other staff overturn it", async () => {
  const birch = await app.user("player", "Sample player Birch");
  const application = await applyForCharacter(birch, { ...HUNTER, name: "Quill" }).ok();
  await decide(reviewer, application, "deny", { notes: "Too close to another character." }).ok();
  const at = `/applications/${application.id}/show`;
  const phone = await open(at, { as: birch, phone: true });
  await expectText(phone, "Is this ruling wrong?");
  await look(phone, "appeal-offer-phone");
  await press(phone, "Appeal");
  await phone.getByLabel("Why the ruling is wrong").fill("That one was mine too.");
  await pressInDialog(phone, "Appeal");
  await phone.getByRole("button", { name: "Withdraw the appeal" }).waitFor();

  const denier = await open(at, { as: reviewer });
  await denier.getByRole("button", { name: "Uphold the ruling" }).hover();
  await expectText(denier, "You made this ruling");

  const judge = await open("/", { as: admin });
  await expectText(judge, "Appeal to decide");
  await judge.getByRole("navigation").getByRole("link", { name: "Appeals" }).click();
  await expectText(judge, "Yours to decide");
  await look(judge, "appeal-list");
  await judge.getByRole("link", { name: /Quill/ }).click();
  await expectText(judge, "That one was mine too.");
  await look(judge, "appeal-open");
  await press(judge, "Overturn the ruling");
  await judge.getByLabel("Your reasons").fill("It was, and it is retired.");
  await pressInDialog(judge, "Preview");
  await pressInDialog(judge, "Overturn the ruling");
  await expectText(judge, "Reopened on appeal");
  await look(judge, "appeal-overturned");
  await press(judge, "Approve");
  await pressInDialog(judge, "Approve");
  await expectText(judge, `Approved by ${admin.name}`);
});

browserTest("a correction is discussed and appealed from the timeline", async () => {
  const { player, id } = await part("Cy Okada");
  const fine = { currency: "dp", amount: 2, reason: "For the contest." };
  const { change_id } = await admin.post(`/characters/${id}/adjust`, fine).ok();
  await say(admin, about("character_changes", { id: change_id }), "Second place.").ok();
  const page = await open(`/characters/${id}/show?tab=timeline`, { as: player, phone: true });
  await page.getByRole("button", { name: "Comments (1) and appeal" }).waitFor();
  await look(page, "correction-timeline-phone");
  await press(page, "Comments (1) and appeal");
  await expectText(page, "Second place.");
  await press(page, "Appeal");
  await page.getByLabel("Why the ruling is wrong").fill("I came first.");
  await pressInDialog(page, /^Appeal$/);
  await expectText(page, "Withdraw the appeal");
  await look(page, "correction-appeal-phone");

  const judge = await open("/", { as: owner });
  await judge.getByRole("link", { name: /Appeal to decide/ }).click();
  await press(judge, "Overturn the ruling");
  await judge.getByLabel("Your reasons").fill("So you did.");
  await press(judge, "Preview");
  await judge.getByRole("table", { name: "Changes" }).waitFor();
  await look(judge, "correction-overturn");
  await press(judge, "Overturn the ruling");
  await expectText(judge, "Ruling overturned");
  expect((await player.get(`/character_changes/${change_id}`).ok()).reversed_by_id).not.toBeNull();
});
