import { expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { RULES_FOLDER } from "../support/app.ts";

const shipped = await readRuleFolder(RULES_FOLDER);

test.each([
  ["outcomes", "  reputation:", "  strife:", /outcomes.yaml:.*"strife" is a currency/],
  ["purchases", "  stat:", "  technique:", /purchases.yaml:.*"technique" is a kind of application/],
  ["sheet", "by: ability_budget", "by: ability_budgt", /sheet.yaml:.*mean "ability_budget"/],
  ["sheet", "by: ability_budget", "by: fear", /sheet.yaml:.*without dice/],
])("%s.yaml is refused with %s as %s", (name, from, to, expected) => {
  const files = shipped
    .filter(({ path }) => /^(platform|games\/devil_hunter)\//.test(path))
    .map(({ path, text }) => ({
      path,
      text: path.endsWith(`/${name}.yaml`) ? text.replace(from, to) : text,
    }));
  expect(compile(files).diagnostics.map(formatDiagnostic)).toEqual([
    expect.stringMatching(expected),
  ]);
});
