import { expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { readChapters } from "../../server/engine/book/index.ts";
import type { Game } from "../../server/engine/index.ts";
import { type Edit, edited, SAMPLE } from "./fixture.ts";

const PATH = "games/duel/chapters/arms.md";

function withChapter(text: string, ...edits: Edit[]) {
  const listed = edited(["game", "Duel\n", "Duel\n  chapters: [arms]\n"], ...edits);
  return compile([...listed, { path: PATH, text }]);
}

function partsOf(body: string, ...edits: Edit[]) {
  const game = withChapter(`# Arms\n${body}`, ...edits).ruleSet?.games[0] as Game;
  return readChapters(game)[0]?.parts;
}

test("a chapter prints the live values, and shows tables and odds", () => {
  const body = "Roll {{dice.strike.die}} + {{tables.weapons.sword.impact}}.\n{{show tables.hits}}";
  expect(partsOf(`${body}\n{{odds best_blow}}`)).toMatchObject([
    { markdown: "Roll 1d6 + 8.\n" },
    { show: "tables.hits" },
    { odds: { id: "best_blow" } },
  ]);
  expect(partsOf("{{tables.weapons.mace.impact}}", ["weapons", "impact: 6", "impact: 7"])).toEqual([
    { markdown: "7\n" },
  ]);
});

test("a label in a chapter cannot become Markdown", () => {
  const label: Edit = ["weapons", "label: Sword", 'label: "*[x](y)* <b>"'];
  expect(partsOf("{{tables.weapons.sword}}", label)).toEqual([
    { markdown: "\\*\\[x\\]\\(y\\)\\* \\<b\\>\n" },
  ]);
});

test.for([
  ["It deals {{tables.weapons.swrod.impact}}.", /:3:27: .*"swrod".*Did you mean "sword"/],
  ["{{show tables.wepons}}", /:3:15: The rules have nothing at.*Did you mean "tables.weapons"/],
  ["See [it](#chapters.armz).", /:3:20: .*Did you mean "chapters.arms"/],
  ["{{odds best_blew}}", /:3:8: .*Did you mean "best_blow"/],
  ["Here: {{show tables.hits}}", /:3:9: This needs a line of its own/],
  ["{{might}}", /:3:3: .*"might"/],
  ["Open {{tables.weapons.sword", /:3:6: This "{{" has no "}}"/],
] as const)("a broken reference is a problem at its place: %s", ([line, problem]) => {
  const { ruleSet, diagnostics } = withChapter(`# Arms\n\n${line}\n`);
  expect(diagnostics.map(formatDiagnostic)).toEqual([expect.stringMatching(problem)]);
  expect([ruleSet, diagnostics[0]?.file]).toEqual([null, PATH]);
});

test("a chapter needs a title, and a listed one a file", () => {
  expect(withChapter("Arms").diagnostics[0]?.message).toContain("starts with its title");
  const { diagnostics } = compile(edited(["game", "Duel\n", "Duel\n  chapters: [arms]\n"]));
  expect(diagnostics[0]?.message).toBe("There is no file chapters/arms.md.");
});

test("a chapter saved on Windows is the same version, and other words are another", () => {
  const hashOf = (text: string) => withChapter(text).ruleSet?.hash;
  expect(hashOf("\uFEFF# Arms\r\n\r\nSharp.\r\n")).toBe(hashOf("# Arms\n\nSharp.\n"));
  expect(hashOf("# Arms\n\nBlunt.\n")).not.toBe(hashOf("# Arms\n\nSharp.\n"));
});

test("a folder that keeps its own notes in chapters/ is read as before", () => {
  const { ruleSet } = compile([...SAMPLE, { path: PATH, text: "{{ not ours" }]);
  expect(ruleSet?.hash).toBe(compile(SAMPLE).ruleSet?.hash);
});
