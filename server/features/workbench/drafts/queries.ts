import Type from "typebox";
import { DECLARATION_DEFS, declarationsFor } from "../../../compiler/game/declarations.ts";
import { tableSchema } from "../../../compiler/game/table-schema.ts";
import { PLATFORM_SCHEMAS } from "../../../compiler/platform.ts";
import { closedObject, type Schema } from "../../../compiler/shape/schema.ts";
import type { Game } from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { conflict, defineQuery } from "../../../runtime/index.ts";
import type { DraftCheck, DraftPlan } from "../api.ts";
import { placeOf } from "../editing/paths.ts";
import { gameUpdates } from "../editions/editions.ts";
import { diffTexts } from "../history/text-diff.ts";
import { makePlan } from "../plan/plan.ts";
import { asFiles, checkDraft, draftTexts, versionTexts, workingDraft } from "./files.ts";
import { BEHIND, ruleDrafts } from "./resource.ts";

function gameAt(rules: RuleSet, path: string): Game | undefined {
  return rules.games.find(({ id }) => path.startsWith(`games/${id}/`));
}

/** The schema that `generate` would write for this file. */
function schemaAt(rules: RuleSet, path: string): Schema | null {
  const { name } = placeOf(path);
  const game = gameAt(rules, path);
  const table = game?.tables.find(({ id }) => id === name);
  const fixed = Object.entries(
    path.startsWith("platform/") ? PLATFORM_SCHEMAS : declarationsFor([]),
  );
  const schema = game && table ? tableSchema(game, table) : new Map(fixed).get(name);
  return schema ? { ...closedObject({ [name]: schema }, [name]), $defs: DECLARATION_DEFS } : null;
}

const files = defineQuery({
  path: "/rule_drafts/{id}/files",
  summary: "Every file as the draft has it",
  permission: "rules.edit",
  run: async (context) =>
    asFiles(await draftTexts(context.db, await ruleDrafts.require(context, context.id))),
});

const check = defineQuery({
  path: "/rule_drafts/{id}/check",
  summary: "The draft's problems and failing examples, and what an editor needs for one file",
  permission: "rules.edit",
  input: Type.Object({ path: Type.Optional(Type.String({ title: "Path", maxLength: 200 })) }),
  async run(context): Promise<DraftCheck> {
    const { path = "" } = context.input;
    const { draft, files, ruleSet, diagnostics, failingExamples } = await checkDraft(
      context,
      context.id,
    );
    return {
      version: draft.version,
      problems: diagnostics,
      failing_examples: failingExamples,
      text: files.find((file) => file.path === path)?.text ?? null,
      schema: schemaAt(ruleSet ?? context.rules, path),
      compiled: ruleSet && { game: gameAt(ruleSet, path) ?? null, platform: ruleSet.platform },
    };
  },
});

const rules = defineQuery({
  path: "/rule_drafts/{id}/rules",
  summary: "The rule set that the draft compiles to",
  permission: "rules.edit",
  run: async (context) => (await workingDraft(context, context.id)).ruleSet,
});

const plan = defineQuery({
  path: "/rule_drafts/{id}/plan",
  summary: "What publishing the draft would do",
  permission: "rules.edit",
  async run(context): Promise<DraftPlan> {
    const { draft, files, ruleSet, failingExamples } = await workingDraft(context, context.id);
    if (draft.base_hash !== context.rules.hash) throw conflict(BEHIND);
    const base = await versionTexts(context.db, draft.base_hash);
    const { signal } = context.request;
    return {
      ...(await makePlan(context, ruleSet, failingExamples, { signal })),
      draft_version: draft.version,
      files: diffTexts(base, new Map(files.map(({ path, text }) => [path, text]))),
    };
  },
});

const updates = defineQuery({
  path: "/rules/updates",
  summary: "The live games of which a newer edition comes with this Rulewarden",
  permission: "rules.edit",
  run: ({ rules }) => gameUpdates(rules),
});

export const draftQueries = [updates, files, check, rules, plan];
