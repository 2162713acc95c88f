import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { type Context, can, type RuleFinding } from "../../../runtime/index.ts";
import { charactersFeature, DETAILS_WITHHELD, loadCharacter } from "../../characters/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Finding } from "../api.ts";
import { seesWhole } from "./sight.ts";

/** What the features say of these rules, vetoes first. Sheets have a pass of their own. */
export async function otherFindings(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const findings: RuleFinding[][] = [];
  for (const feature of context.runtime.features) {
    if (feature !== charactersFeature)
      findings.push((await feature.reviewRules?.(context, next)) ?? []);
  }
  return findings
    .flat()
    .sort((one, other) => Number(other.verdict === "veto") - Number(one.verdict === "veto"));
}

/** A finding is read only by those who can read its record, and all of the sheet behind that. */
export async function presentFinding(context: Context, finding: RuleFinding): Promise<Finding> {
  const { verdict, message, resource: name = null, record_id = null } = finding;
  const { viewer, rules, runtime } = context;
  const resource = runtime.features
    .flatMap((feature) => feature.resources ?? [])
    .find((each) => each.name === name);
  const shown = { verdict, message, resource: name, record_id };
  if (!resource || record_id === null) return shown;

  const [row] = can(viewer, resource.permission) ? await resource.find(context, [record_id]) : [];
  if (!row)
    return { verdict, message: "A record that you cannot open.", resource: null, record_id: null };
  const record = resource.present(row, context);
  if (!("character_id" in record) || typeof record.character_id !== "string") return shown;
  const character = await loadCharacter(context, record.character_id);
  if (seesWhole(viewer, gameOf(rules, character.game), character)) return shown;
  return { ...shown, message: `The ${resource.noun} for ${character.name}. ${DETAILS_WITHHELD}` };
}
