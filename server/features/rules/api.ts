/*
 *   GET  /api/rules[?hash=]                  the live RuleSet, or an earlier one
 *   GET  /api/rules/status                   RulesStatus; needs `rules.edit`
 *   GET  /api/rule_versions                  RuleVersion; an id is a hash
 *   GET  /api/rule_versions/:id/files        [{path, text}]; needs `rules.edit`
 *   POST /api/rule_versions/publish          {files, based_on, reason}; needs `rules.publish`
 *   POST /api/rule_versions/publish_folder   {based_on?, reason}: the server's own rules folder
 */
import type { ApiRecord } from "../../runtime/api.ts";

export interface Publication {
  id: number;
  published_at: string;
  source: "folder" | "console";
  /** Null for the command line. */
  user_name: string | null;
  reason: string;
  draft_id: string | null;
}

export interface RuleVersion extends ApiRecord {
  created_at: string;
  format: number;
  live: boolean;
  /** For staff. Oldest first: a version that is restored has several. */
  publications?: Publication[];
}

export interface RulesStatus {
  /** The live version. */
  hash: string;
  folder: string;
  /** Someone has edited the folder, published from it or pulled into it. */
  folder_in_use: boolean;
  /**
   * `broken`: the folder does not compile. `refused`: a feature vetoed it. `diverged`: the live
   * rules were published from somewhere else. `outdated`, which comes before those: the live
   * rules were published by an earlier release, and today's check finds problems in them.
   */
  state: "in_step" | "broken" | "refused" | "diverged" | "outdated";
  /** Null when the folder is in step. */
  notice: { summary: string; problems: string[]; way_out: string } | null;
}
