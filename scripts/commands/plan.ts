import { Command } from "commander";
import type { App } from "../../server/app.ts";
import { failingExamples, shortHash } from "../../server/compiler/index.ts";
import type { Finding, MovedSheet, Plan, RuleChange } from "../../server/features/workbench/api.ts";
import { makePlan } from "../../server/features/workbench/index.ts";
import { formatDiagnostics, readRuleFolder } from "../../server/rule-folder.ts";
import { contextFor, SYSTEM } from "../../server/runtime/index.ts";
import { withCommunity } from "../community.ts";
import { compileOrRefuse } from "../load-rules.ts";
import type { SharedOptions } from "../program.ts";

export const command: Command = new Command("plan")
  .description("show what publishing the rules folder would change, and whose sheets it touches")
  .option("--json", "print the plan as JSON")
  .action(() => withCommunity(command, plan));

async function plan({ runtime }: App): Promise<void> {
  const { rules: folder, json } = command.optsWithGlobals<SharedOptions & { json?: boolean }>();
  const files = await readRuleFolder(folder);
  const next = compileOrRefuse(folder, files);
  const context = await contextFor(runtime, SYSTEM);
  const made = await makePlan(context, next, failingExamples(next, files), { shown: Infinity });
  console.log(json ? JSON.stringify(made) : inWords(made, folder));
  if (made.refused)
    throw new Error("These rules would be refused, because they drop what is in use.");
}

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  // A name or label could otherwise move the terminal's cursor.
  const indented = lines.map((line) => `  ${line.replace(/\p{Cc}/gu, " ")}`);
  return [[`${title} (${lines.length})`, ...indented].join("\n")];
}

function changeLine({ section, subject, text, formula }: RuleChange): string {
  const written = formula ? ` (${formula.before ?? "none"} to ${formula.after ?? "none"})` : "";
  return `${section} · ${subject}: ${text}${written}`;
}

function findingLine({ verdict, message }: Finding): string {
  return verdict === "veto" ? `REFUSED ${message}` : message;
}

function moveLine({ name, values }: MovedSheet): string {
  const moves = values.map(
    ({ label, before, after }) => `${label} ${before ?? "none"} to ${after ?? "none"}`,
  );
  return `${name}: ${moves.join(", ")}`;
}

function inWords(plan: Plan, folder: string): string {
  const { live_hash, hash, changes, impact, failing_examples } = plan;
  const heading =
    hash === live_hash
      ? `Version ${shortHash(hash)} is already live, so nothing would change.`
      : `Version ${shortHash(hash)} would replace ${shortHash(live_hash)}. Sheets checked: ${impact?.sheets_read}.`;
  return [
    heading,
    ...section("What changes", changes.items.map(changeLine)),
    ...section(
      "Sheets that would break a rule",
      impact?.broken_sheets.items.map(findingLine) ?? [],
    ),
    ...section("Sheets whose values move", impact?.moved_sheets.items.map(moveLine) ?? []),
    ...section("Sheets that are carried over", impact?.carried_sheets.items.map(moveLine) ?? []),
    ...section(
      "Sheets whose flag is cleared",
      impact?.cleared_sheets.items.map(({ name }) => name) ?? [],
    ),
    ...section(
      "Applications and other records",
      impact?.other_findings.items.map(findingLine) ?? [],
    ),
    ...section(
      "Examples that fail",
      failing_examples.map((each) => formatDiagnostics(folder, [each])),
    ),
  ].join("\n\n");
}
