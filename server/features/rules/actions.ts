import Type from "typebox";
import { formatDiagnostic, type RuleFile } from "../../compiler/index.ts";
import { type ActionResult, defineAction, Reason, SYSTEM } from "../../runtime/index.ts";
import { checkRules } from "../../workers/index.ts";
import { noteAgreement, readCandidate } from "./folder.ts";
import { publishRules, RulesRefused, rulesTarget } from "./publish.ts";
import { ruleVersions } from "./resource.ts";
import { type Candidate, liveHash } from "./versions.ts";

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
  prepare: ({ input }) => candidateFrom(input.files),
  run: (context) =>
    publishRules(context, context.prepared, { ...context.input, source: "console" }),
});

export function publishFolderAction(folder: string) {
  return defineAction({
    resource: ruleVersions,
    subject: "none",
    name: "publish_folder",
    label: "Publish the rules folder",
    description: "Makes the files in the server's rules folder the live rules.",
    permission: "rules.publish",
    preview: "first",
    input: Type.Object({ based_on: Type.Optional(BasedOn), reason: Reason }),
    // A command, or a server that is starting, keeps nobody waiting and needs no thread.
    prepare: ({ viewer }) =>
      viewer.id === SYSTEM.id ? readCandidate(folder) : readCandidate(folder, checkRules),
    async run(context): Promise<ActionResult> {
      const { prepared, input, tx } = context;
      const { hash } = prepared.ruleSet;
      await noteAgreement(tx, folder, hash);
      if (hash !== (await liveHash(tx))) {
        return publishRules(context, prepared, { ...input, source: "folder" });
      }
      context.record(rulesTarget(hash), { label: "The folder holds the live rules already" });
      return { id: hash };
    },
  });
}

async function candidateFrom(files: RuleFile[]): Promise<Candidate> {
  const { ruleSet, diagnostics } = await checkRules(files);
  if (!ruleSet) throw new RulesRefused("broken", diagnostics.map(formatDiagnostic));
  return { ruleSet, files };
}
