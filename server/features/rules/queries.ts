import Type from "typebox";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { defineQuery, Reply, requireSignIn } from "../../runtime/index.ts";
import { readCommunity } from "../settings/index.ts";
import { rulesStatus } from "./status.ts";
import { filesOf } from "./versions.ts";

export const ruleSetQuery = defineQuery({
  path: "/rules",
  summary: "The live rules, or the version with this hash. Public if the rulebook is.",
  permission: "public",
  input: Type.Object({ hash: Type.Optional(Type.String({ title: "Version", maxLength: 64 })) }),
  async run({ db, viewer, rules, runtime, input: { hash } }): Promise<Reply<RuleSet>> {
    if (hash !== undefined || !(await readCommunity(db)).public_rulebook) requireSignIn(viewer);
    const json = hash === undefined ? rules : await runtime.rules.byHash(db, hash);
    return new Reply({ json, etag: json.hash });
  },
});

export const filesQuery = defineQuery({
  path: "/rule_versions/{id}/files",
  summary: "The YAML files that a version was compiled from.",
  permission: "rules.edit",
  run: ({ db, id }) => filesOf(db, id),
});

export function statusQuery(folder: string) {
  return defineQuery({
    path: "/rules/status",
    summary:
      "Whether the live rules pass today's check and are what the server's rules folder holds, and if not, why.",
    permission: "rules.edit",
    run: ({ db, rules }) => rulesStatus(db, folder, rules.hash),
  });
}
