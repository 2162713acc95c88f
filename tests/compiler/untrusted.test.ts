import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import {
  compile,
  failingExamples,
  type RuleFile,
  SOURCE_LIMITS,
} from "../../server/compiler/index.ts";
import { edited, problems, SAMPLE } from "./fixture.ts";

const replaced = (name: string, text: string) =>
  SAMPLE.map((file) => (file.path.endsWith(`/${name}.yaml`) ? { ...file, text } : file));
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));

describe("text past a limit", () => {
  const laughs = times(9, (n) => `  l${n + 1}: &l${n + 1} [${times(9, () => `*l${n}`)}]`);

  it.each([
    ["size", "#".repeat(SOURCE_LIMITS.fileBytes + 1), /at most 256 kB/],
    ["brackets", `hits: ${"[".repeat(100_000)}`, /nested more than/],
    ["dashes", `hits:\n${"- ".repeat(100_000)}`, /nested more than/],
    ["an alias of itself", "hits: &a { a: *a }", /nested more than/],
    ["aliases", `hits: [&a 1, ${times(501, () => "*a")}]`, /at most 500 aliases/],
    ["expansion", `hits:\n  l0: &l0 ha\n${laughs.join("\n")}`, /repeat too much/],
  ])("is refused: %s", (_name, text, expected) => {
    expect(problems(replaced("hits", text))).toEqual([expect.stringMatching(expected)]);
  });

  it("is refused: too many files, or too much in all", () => {
    const many = (count: number, text: string) =>
      times(count, (n) => `games/duel/t${n}.yaml`).map((path) => ({ path, text }));
    expect(problems(many(401, ""))).toEqual([expect.stringMatching(/at most 400 files/)]);
    expect(problems(many(9, "#".repeat(250_000)))).toEqual([expect.stringMatching(/together/)]);
  });

  it("is refused: maps within maps", () => {
    const nested = `${"{ type: map, table: hits, of: ".repeat(15)}{ type: flag }${" }".repeat(15)}`;
    const files = edited(["tables", "{ type: flag }", nested]);
    expect(problems(files)).toEqual([expect.stringMatching(/^tables.yaml:3:3: .*20000 inputs/)]);
  });

  it("lists only the first problems, and says so", () => {
    const found = problems(
      replaced("hits", `hits:\n${times(5000, (n) => `  r${n}: 1\n`).join("")}`),
    );
    expect(found).toHaveLength(SOURCE_LIMITS.diagnostics + 1);
    expect(found.at(-1)).toMatch(/more problems/);
  });
});

describe("any text at all", () => {
  function expectAnAnswer(files: RuleFile[]) {
    const { ruleSet, diagnostics } = compile(files);
    expect(ruleSet === null).toBe(diagnostics.length > 0);
    for (const { file, line, column, end, message } of ruleSet
      ? failingExamples(ruleSet, files)
      : diagnostics) {
      const lines = files.find(({ path }) => path === file)?.text.split(/\r\n?|\n/) ?? [""];
      expect(line).toBeLessThanOrEqual(lines.length);
      expect(column).toBeLessThanOrEqual((lines[line - 1]?.length ?? -1) + 1);
      expect(end.line).toBeGreaterThanOrEqual(line);
      expect(message).not.toMatch(/undefined|\[object|must NOT|[Ii]mplicit key|\n/);
    }
  }
  const withText = (file: RuleFile, text: string) =>
    SAMPLE.map((each) => (each === file ? { ...file, text } : each));
  const anyFile = fc.constantFrom(...SAMPLE);
  const runs = { seed: 20, numRuns: Number(process.env.RULEWARDEN_FUZZ_RUNS ?? 400) };

  it("gives rules or located diagnostics when characters are mangled", () => {
    const piece = fc.oneof(
      fc.constantFrom(..."\t\n\r :,-?#&*!|>%@`'\"{}[]().\\", "<<: ", "---\n", "&a ", "*a", ""),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const splices = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(anyFile, splices, (file, changes) => {
        const text = changes.reduce((so, [where, cut, put]) => {
          const at = where % (so.length + 1);
          return so.slice(0, at) + put + so.slice(at + cut);
        }, file.text);
        expectAnAnswer(withText(file, text));
      }),
      runs,
    );
  });

  it("gives rules or located diagnostics when values and keys are swapped", () => {
    const word = fc.constantFrom(
      ..."weapons kinds hits visibilities game id label from type union list map record choice entry track constructor total".split(
        " ",
      ),
    );
    const junk = fc.oneof(
      word,
      fc.array(word),
      fc.dictionary(word, word),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const places = (value: unknown): [object, string][] =>
      value instanceof Object
        ? Object.entries(value).flatMap(([key, inner]) => [[value, key], ...places(inner)])
        : [];
    fc.assert(
      fc.property(
        anyFile,
        fc.nat(),
        fc.option(word, { freq: 2 }),
        junk,
        (file, pick, key, value) => {
          const data = parse(file.text);
          const all = places(data);
          const [parent, existing] = all[pick % all.length] ?? [];
          Reflect.set(parent ?? {}, key ?? existing ?? "", value);
          expectAnAnswer(withText(file, stringify(data)));
        },
      ),
      runs,
    );
  });
});
