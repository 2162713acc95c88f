import { type Context, defineResource } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Publication, RuleVersion } from "./api.ts";
import { liveHash } from "./versions.ts";

type Loaded = Row<"rule_versions"> & { live: boolean; publications: Publication[] };

export const ruleVersions = defineResource<"rule_versions", RuleVersion, Loaded>({
  name: "rule_versions",
  noun: "version of the rules",
  table: "rule_versions",
  permission: "signed_in",
  load,
  fields: {
    public: { created_at: true, format: true, live: true },
    owner_and_staff: { publications: true },
  },
  sorts: { created_at: "created_at" },
  defaultSort: ["created_at", "DESC"],
  csv: () => ({
    Version: (version) => version.id,
    "First published": (version) => version.created_at,
    Live: (version) => version.live,
    Reason: (version) => version.publications?.at(-1)?.reason,
  }),
});

async function load(rows: Row<"rule_versions">[], { db }: Context): Promise<Loaded[]> {
  const live = await liveHash(db);
  const publications = await db
    .selectFrom("rule_publications as publication")
    .leftJoin("users", "users.id", "publication.user_id")
    .select(["publication.id", "hash", "source", "reason", "draft_id"])
    .select(["publication.created_at as published_at", "users.name as user_name"])
    .where(
      "hash",
      "in",
      rows.map((row) => row.id),
    )
    .orderBy("publication.id")
    .execute();
  return rows.map((row) => ({
    ...row,
    live: row.id === live,
    publications: publications.flatMap(({ hash, ...rest }) => (hash === row.id ? [rest] : [])),
  }));
}
