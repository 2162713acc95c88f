import Type from "typebox";
import { compile, formatDiagnostic, type RuleFile } from "../../compiler/index.ts";
import { type Action, defineAction, type Outcome, Reason } from "../../runtime/index.ts";
import { noteAgreement, readCandidate } from "./folder.ts";
import { publishRules, RulesRefused } from "./publish.ts";
import { ruleVersions } from "./resource.ts";
import type { Candidate } from "./versions.ts";

const BasedOn = Type.String({ title: "The live version", maxLength: 64, "x-widget": "hidden" });

const Files = Type.Array(
  Type.Object(
    { path: Type.String({ title: "Path", maxLength: 200 }), text: Type.String({ title: "Text" }) },
    { additionalProperties: false },
  ),
  { title: "Rule files" },
);

export const publish = defineAction({
  resource: ruleVersions,
  subject: "none",
  name: "publish",
  label: "Publish rules",
  description: "Makes a whole set of rule files the live rules.",
  permission: "rules.publish",
  preview: "first",
  input: Type.Object({ files: Files, based_on: BasedOn, reason: Reason }),
  prepare: async ({ input }) => candidateFrom(input.files),
  run: (context) =>
    publishRules(context, context.prepared, { ...context.input, source: "console" }),
});

export function publishFolderAction(folder: string): Action {
  return defineAction({
    resource: ruleVersions,
    subject: "none",
    name: "publish_folder",
    label: "Publish the rules folder",
    description: "Makes the files in the server's rules folder the live rules.",
    permission: "rules.publish",
    preview: "first",
    input: Type.Object({ based_on: Type.Optional(BasedOn), reason: Reason }),
    prepare: () => readCandidate(folder),
    async run(context): Promise<Outcome> {
      const { prepared, input, tx } = context;
      const outcome = await publishRules(context, prepared, { ...input, source: "folder" });
      await noteAgreement(tx, folder, prepared.ruleSet.hash);
      return outcome;
    },
  });
}

function candidateFrom(files: RuleFile[]): Candidate {
  const { ruleSet, diagnostics } = compile(files);
  if (!ruleSet) throw new RulesRefused("broken", diagnostics.map(formatDiagnostic));
  return { ruleSet, files };
}
