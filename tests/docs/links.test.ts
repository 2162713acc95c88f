import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

function prose(page: string): string {
  return readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
}

/** As GitHub makes them from headings. */
function anchors(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchors(target).includes(anchor));
}

test.each(pages)("every link in %s leads to a file, and to a heading if it names one", (page) => {
  const outsideCode = prose(page).replace(/`[^`\n]*`/g, "");
  const links = [...outsideCode.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)];
  const broken = links.map(([, link = ""]) => link).filter((link) => !leadsSomewhere(page, link));
  expect(broken).toEqual([]);
});

test("the page on the command line lists every command", () => {
  const commands = readdirSync("scripts/commands").map((file) => file.replace(/\.ts$/, ""));
  const rows = [...prose("docs/cli.md").matchAll(/^\| \[?`([a-z]+)/gm)];
  expect(rows.map(([, name]) => name)).toEqual(expect.arrayContaining(commands));
});
