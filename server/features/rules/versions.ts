import { LRUCache } from "lru-cache";
import {
  convertFiles,
  convertRuleSet,
  deepFreeze,
  RULES_FORMAT,
  type RuleFile,
} from "../../compiler/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { notFound, type RulesSource } from "../../runtime/index.ts";
import { type Db, reusable } from "../../store/index.ts";

/** Rules that compile, with the text that they came from. */
export interface Candidate {
  ruleSet: RuleSet;
  files: readonly RuleFile[];
}

const CACHED_VERSIONS = 16;

const lastPublication = reusable((db) =>
  db.selectFrom("rule_publications").select("hash").orderBy("id", "desc").limit(1),
);

export async function liveHash(db: Db): Promise<string | undefined> {
  return (await lastPublication(db))[0]?.hash;
}

/** `unpublished` serves the commands that run before a server has ever published anything. */
export function storedRules(unpublished: () => Promise<RuleSet>): RulesSource {
  const cache = new LRUCache<string, RuleSet>({ max: CACHED_VERSIONS });

  async function byHash(db: Db, hash: string): Promise<RuleSet> {
    const rules = cache.get(hash) ?? (await loadVersion(db, hash));
    cache.set(hash, rules);
    return rules;
  }
  return {
    byHash,
    async live(db: Db): Promise<RuleSet> {
      const hash = await liveHash(db);
      return hash === undefined ? unpublished() : byHash(db, hash);
    },
  };
}

async function loadVersion(db: Db, hash: string): Promise<RuleSet> {
  const row = await db
    .selectFrom("rule_versions")
    .innerJoin("rule_contents", "rule_contents.id", "rule_versions.id")
    .select(["format", "compiled"])
    .where("rule_versions.id", "=", hash)
    .executeTakeFirst();
  if (!row) throw notFound("version of the rules");
  if (row.format > RULES_FORMAT) {
    throw new Error("These rules were published by a newer Rulewarden. Update this one.");
  }
  const rules: RuleSet = JSON.parse(row.compiled);
  return deepFreeze(row.format < RULES_FORMAT ? convertRuleSet(rules) : rules);
}

export async function filesOf(db: Db, hash: string): Promise<RuleFile[]> {
  const row = await db
    .selectFrom("rule_contents")
    .select("files")
    .where("id", "=", hash)
    .executeTakeFirst();
  if (!row) throw notFound("version of the rules");
  return JSON.parse(row.files);
}

export async function isStored(db: Db, hash: string): Promise<boolean> {
  const row = await db
    .selectFrom("rule_versions")
    .select("id")
    .where("id", "=", hash)
    .executeTakeFirst();
  return row !== undefined;
}

export async function storeVersion(
  tx: Db,
  { ruleSet, files }: Candidate,
  now: string,
): Promise<void> {
  const id = ruleSet.hash;
  if (await isStored(tx, id)) return;
  await tx
    .insertInto("rule_versions")
    .values({ id, format: RULES_FORMAT, created_at: now })
    .execute();
  await tx
    .insertInto("rule_contents")
    .values({ id, files: JSON.stringify(convertFiles(files)), compiled: JSON.stringify(ruleSet) })
    .execute();
}
