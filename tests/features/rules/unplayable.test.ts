import { afterAll, expect, test } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const { hash } = await admin.get("/rules").ok();
const FILES = (await readRuleFolder(RULES_FOLDER)).filter(({ path }) =>
  /^(platform|games\/devil_hunter)\//.test(path),
);

type Edit = [file: string, from: string | RegExp, to: string];

/** The problems for which these edits of Devil Hunter are not published. */
async function refusal(...edits: Edit[]): Promise<string[]> {
  const files = FILES.map(({ path, text }) => {
    const own = edits.filter(([name]) => path.replace(/\.(yaml|md)$/, "").endsWith(`/${name}`));
    return { path, text: own.reduce((so, [, from, to]) => so.replace(from, to), text) };
  });
  const body = { files, based_on: hash, reason: "A try" };
  const { status, body: answer } = await admin.post("/rule_versions/publish?preview=true", body);
  if (status === 200) return [];
  return answer.detail.replaceAll("games/devil_hunter/", "").split("\n").slice(1);
}

function setting(id: string, value: string): Edit {
  return ["settings", new RegExp(`(${id}: .*value: )\\d+`), `$1${value}`];
}

function without(file: string, id: string): Edit {
  return [file, new RegExp(`^( +)${id}:.*\\n(\\1 .*\\n|\\n(?=\\1 ))*`, "m"), ""];
}

function said(...problems: RegExp[]) {
  return problems.map((problem) => expect.stringMatching(problem));
}

test("a wrong setting is reported once, where it was typed", async () => {
  const edits = [
    setting("dur_per_wound", "0"),
    setting("base_stamina", "true"),
    setting("dp_per_ability_point", "1.5"),
    setting("overwhelm_step", "three"),
    setting("guard_bonus", "four"),
    setting("max_assist", "3 points"),
  ];
  expect(await refusal(...edits)).toEqual(
    said(
      /^settings.yaml:9:\d+: "dur_per_wound" cannot be 0, because derived.yaml:8 divides by it/,
      /^settings.yaml:10:\d+: "base_stamina" must be a number, but it is true/,
      /^settings.yaml:22:\d+: .* at 1.5, the price at applications.yaml:\d+ can come to \d+\.5/,
      /^settings.yaml:26:\d+: .*it is "three". encounters.attacks.yaml:\d+ uses it so. Did you mean "3"/,
      /^settings.yaml:30:\d+: .*it is "four". checks.yaml:\d+ uses it so. Did you mean "4"/,
      /^settings.yaml:32:\d+: .*it is "3 points".* Did you mean "3"/,
    ),
  );
});

test("nothing that fights need can be deleted", async () => {
  const edits: Edit[] = [
    without("settings", "move_bands"),
    without("settings", "guard_bonus"),
    without("checks", "stabilize"),
    ["checks", "total:\n        label: Initiative", "order:\n        label: Initiative"],
    ["checks", "      guarded: {", "      alert: { type: number }\n          guarded: {"],
    ["checks", "value: settings.passive_defense", "value: input.defender.alert"],
    without("derived", "max_stamina"),
    without("tables", "per_round"),
    ["action_types", /,? +per_round: \d+/g, ""],
    ["action_types", /per_round, |(, )?per_round(?=])/g, ""],
    ["tables", "required: [torso]", "required: []"],
    without("locations", "torso"),
    ["weapons", "impact: 8, ", ""],
    ["weapons", "power: 38, ", ""],
  ];
  expect(await refusal(...edits)).toEqual(
    said(
      /^checks.yaml:\d+:\d+: The default is "torso".* also used at encounters.attacks.yaml/,
      /^checks.yaml:\d+:\d+: "settings" has no "guard_bonus"/,
      /^encounters.attacks.yaml:\d+:\d+: "alert" needs a value/,
      /^encounters.battlefield.yaml:\d+:\d+: "settings" has no "move_bands"/,
      /^encounters.conditions.yaml:\d+:\d+: "derived" has no "max_stamina"/,
      /^encounters.injuries.yaml:\d+:\d+: There is no check "stabilize"/,
      /^encounters.yaml:\d+:\d+: "it" has no "per_round"/,
      /^encounters.yaml:\d+:\d+: "initiative" has no "total"/,
      /^weapons.yaml:7:\d+: Sword needs an impact/,
      /^weapons.yaml:10:\d+: Pistol needs an impact, or a power/,
    ),
  );
});

test("edits that fights can be played with are published", async () => {
  const edits: Edit[] = [
    setting("guard_bonus", "2.5"),
    setting("overwhelm_step", "0"),
    setting("dur_per_wound", "2.5"),
    ["weapons", "impact: 8", "power: 8"],
    without("checks", "stabilize"),
    ["chapters/injuries", /^Stabilize: .*/m, ""],
    ["encounters.injuries", "label: Stabilize", "label: Stabilize\n      retired: true"],
  ];
  expect(await refusal(...edits)).toEqual([]);
});
