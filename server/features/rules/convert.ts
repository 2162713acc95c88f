import Type from "typebox";
import { compile, convertFiles, RULES_FORMAT } from "../../compiler/index.ts";
import {
  conflict,
  defineAction,
  execute,
  Problem,
  Reason,
  type Runtime,
  SYSTEM,
} from "../../runtime/index.ts";
import { makeLive } from "./publish.ts";
import { ruleVersions } from "./resource.ts";
import { type Candidate, filesOf, liveHash } from "./versions.ts";

const REASON = "Converted to the format of this release. They play as before.";

/** The rules are the same, so there is nothing for a review to find. No route leads to it. */
function conversionOf(from: string, converted: Candidate) {
  return defineAction({
    resource: ruleVersions,
    subject: "none",
    name: "convert",
    label: "Convert the rules",
    description: REASON,
    permission: "rules.publish",
    input: Type.Object({ reason: Reason }),
    async run(context) {
      const { tx } = context;
      const { hash } = converted.ruleSet;
      if ((await liveHash(tx)) !== from) throw conflict("Another server has converted them.");
      await makeLive(context, converted, { reason: REASON, source: "console" });
      await tx
        .updateTable("rule_folders")
        .set({ agreed_hash: hash })
        .where("agreed_hash", "=", from)
        .execute();
      return { id: hash };
    },
  });
}

/** Live rules that today's `check` refuses are left as they are, and are converted as they are read. */
export async function convertLiveRules(runtime: Runtime): Promise<void> {
  const { db } = runtime.store;
  const hash = (await liveHash(db)) ?? "";
  const old = db
    .selectFrom("rule_versions")
    .select("id")
    .where("id", "=", hash)
    .where("format", "<", RULES_FORMAT);
  if (!(await old.executeTakeFirst())) return;
  const stored = await filesOf(db, hash);
  const files = convertFiles(stored);
  const ruleSet = files !== stored && compile(files).ruleSet;
  if (!ruleSet) return;
  const request = { caller: SYSTEM, body: { reason: REASON } };
  await execute(runtime, conversionOf(hash, { ruleSet, files }), request).catch(
    (error: unknown) => {
      if (!(error instanceof Problem && error.status === 409)) throw error;
    },
  );
}
