import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { passagesOf, readPage, search } from "../../admin/help/outline.ts";
import { routeOf, TOPICS, topicAt } from "../../admin/help/topics.ts";

function linksInto(file: string): string[] {
  if (!existsSync(`docs/${file}`)) return [];
  const page = readPage(file.replace(".md", ""), readFileSync(`docs/${file}`, "utf8"));
  return passagesOf(page).map(({ link }) => link);
}

test("each screen's help is a page of the manual, or a heading in one", () => {
  const broken = Object.values(TOPICS).filter(
    (link) => !linksInto(link.replace(/#.*/, "")).includes(link),
  );
  expect(broken).toEqual([]);
});

test("no screen's help is hidden by a wider path above it", () => {
  for (const [path, topic] of Object.entries(TOPICS)) {
    expect(topicAt(path.replace("*", "any/show")), path).toBe(topic);
  }
});

test("only a link to a page of the manual becomes a route", () => {
  const links = ["dice.md#a", "README.md", "../CHANGELOG.md", "https://a.invalid/dice.md"];
  expect(links.map(routeOf)).toEqual(["/help/dice#a", "/help", null, null]);
});

test("a search puts headings first, and takes no comment in a code block for a heading", () => {
  const markdown = "# Pets\n\nFeed them.\n\n```yaml\n# feed.yaml\n```\n\n## Feed a `cat`\n\nDaily.";
  const found = search([readPage("pets", markdown)], ["feed"]);
  expect(found.map(({ link }) => link)).toEqual(["pets.md#feed-a-cat", "pets.md"]);
});
