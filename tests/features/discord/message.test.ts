import { expect, test } from "vitest";
import { literal } from "../../../server/discord-text.ts";
import { abridge, clip, pack } from "../../../server/features/discord/message.ts";

test.each([
  ["**a** ||b|| `c`", "\\*\\*a\\*\\* \\|\\|b\\|\\| \\`c\\`"],
  ["a\n# b", "a \\# b"],
  ["[a](https://b.example)", "\\[a\\](https\\://b.example)"],
  ["<@&1> @here", "\\<@\u200b&1\\> @\u200bhere"],
  ["discord.gg/abc", "discord\u200b.gg/abc"],
])("%j is escaped", (typed, sent) => {
  expect(literal(typed)).toBe(sent);
});

test("a cut parts neither a character nor an escape", () => {
  expect(clip("ab𝔁cd", 4)).toBe("ab…");
  expect(clip("ab\\*cd", 4)).toBe("ab…");
});

test("lines fill a message to its limit, and no further", () => {
  const lengths = (last: number) =>
    pack(["a".repeat(1000), "b".repeat(last)]).map(({ length }) => length);
  expect([lengths(999), lengths(1000), lengths(3000)]).toEqual([
    [2000],
    [1000, 1000],
    [1000, 2000],
  ]);
});

test("a long answer says that it was cut, and keeps its link", () => {
  const text = abridge(Array(3000).fill("a"), "the link");
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(/and more, in the console\.\nthe link$/);
});
