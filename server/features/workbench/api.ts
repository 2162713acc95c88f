// The routes are listed in docs/api.md.
import type { Diagnostic } from "../../compiler/index.ts";
import type { Schema } from "../../compiler/shape/schema.ts";
import type { Field, Game, OutcomeOdds } from "../../engine/index.ts";
import type { Platform } from "../../engine/rules/platform.ts";
import type { ApiRecord } from "../../runtime/api.ts";
import type { Report } from "../../simulation/report.ts";

export type { RuleFile } from "../../compiler/index.ts";
export type { Rate } from "../../simulation/report.ts";
export type { Diagnostic, Schema };

export interface RuleDraft extends ApiRecord {
  name: string;
  /** The version that its edits are laid over. */
  base_hash: string;
  /** Other rules have gone live since, so it must catch up before it is published. */
  behind: boolean;
  edits: { path: string; deleted: boolean }[];
  author_name: string;
  editor_name: string;
  updated_at: string;
  version: number;
}

/** Replaces a file's `previous` text. Either is absent where there is no such file. */
export interface FileEdit {
  path: string;
  previous?: string | undefined;
  text?: string | undefined;
}

/** What an edit answers beside the draft. */
export interface DraftEdit {
  /** The file in which to see it. */
  path: string;
  undo: FileEdit[];
}

export interface OutlineFile {
  path: string;
  label: string;
  topic: string;
  /** How it opens. Each can also be edited as text. */
  view: "grid" | "fields" | "text";
  deleted: boolean;
}

/** By game. The platform's id is empty. */
export type Outline = { id: string; label: string; files: OutlineFile[] }[];

export interface GridColumn {
  id: string;
  label: string;
  description?: string | undefined;
  type: Field["type"];
  choices?: string[] | undefined;
  required: boolean;
  /** What an empty cell stands for. */
  fallback: string;
}

export interface GridRow {
  id: string;
  cells: Record<string, string>;
}

export interface Grid {
  label: string;
  description?: string | undefined;
  columns: GridColumn[];
  rows: GridRow[];
}

export interface FieldList {
  fields: { id: string; field: Record<string, unknown> }[];
  /** What a field can choose from. */
  tables: { id: string; label: string }[];
}

/** One entry of `GET /api/rules/defaults`. */
export interface DefaultRuling extends Pick<RuleChange, "game" | "section" | "subject"> {
  id: string;
  file: string;
  field: string;
  value: string;
  adopted: boolean;
}

/** A newer edition of a game that comes with Rulewarden. */
export interface GameUpdate {
  game: string;
  label: string;
  edition: number;
}

/** `GET /api/rule_drafts/:id/check`. */
export interface DraftCheck {
  /** The draft's version that was checked. */
  version: number;
  problems: Diagnostic[];
  failing_examples: Diagnostic[];
  /** The rest is about the file that `path` names. Its text as checked, or null if there is none. */
  text: string | null;
  /** From the live rules while the draft has problems. */
  schema: Schema | null;
  /** Null while the draft has problems. */
  compiled: { game: Game | null; platform: Platform } | null;
}

/** One difference between two rule sets, read as "Sword: Impact 8 to 9". */
export interface RuleChange {
  /** Null for the platform. */
  game: string | null;
  /** The rule file's name, without its extension. */
  file: string;
  /** The game and the file, by their labels. */
  section: string;
  subject: string;
  kind: "added" | "removed" | "changed";
  text: string;
  /** A changed formula as it is written, for those who ask. */
  formula?: { before: string | null; after: string | null } | undefined;
  /** Players cannot notice it, so "What changed" leaves it out. */
  unnoticed?: boolean | undefined;
}

/** The first items of a list that may be very long. */
export interface Excerpt<Item> {
  items: Item[];
  total: number;
}

export interface Finding {
  /** A veto refuses the publication. */
  verdict: "veto" | "flag";
  message: string;
  resource: string | null;
  record_id: string | null;
}

export interface MovedSheet {
  character_id: string;
  name: string;
  /** Empty where the viewer may not see all of the sheet. */
  values: { label: string; before: string | null; after: string | null }[];
}

export interface Plan {
  live_hash: string;
  hash: string;
  changes: Excerpt<RuleChange>;
  /** Whether anything vetoes the publication, shown here or not. */
  refused: boolean;
  needs_owner: boolean;
  /** Null for a viewer who may not see what is private to owners and staff. */
  impact: {
    sheets_read: number;
    /** Vetoes first. */
    broken_sheets: Excerpt<Finding>;
    moved_sheets: Excerpt<MovedSheet>;
    /** Those that a carry-over rewrites. */
    carried_sheets: Excerpt<MovedSheet>;
    /** Those that are flagged now, and would no longer be. */
    cleared_sheets: Excerpt<MovedSheet>;
    /** Pending applications, and whatever else a feature objects to. */
    other_findings: Excerpt<Finding>;
  } | null;
  failing_examples: Diagnostic[];
}

export interface DraftPlan extends Plan {
  /** What `publish_draft` must be sent, so that only what was read goes live. */
  draft_version: number;
  files: FileDiff[];
}

export interface FileDiff {
  path: string;
  kind: RuleChange["kind"];
  /** Lines as in a unified diff. */
  hunks: { line: number; lines: string[] }[];
}

/** `GET /api/rule_versions/:id/diff?from=`. */
export interface VersionDiff {
  changes: Excerpt<RuleChange>;
  files: FileDiff[];
}

/** One entry of `GET /api/rules/changes`. */
export interface Announcement {
  id: number;
  published_at: string;
  hash: string;
  /** Null for the first rules. */
  changes: Excerpt<RuleChange> | null;
}

export type Counted = { outcomes: OutcomeOdds[] } | { refusal: string };

/** `POST /api/rules/odds`. */
export interface OddsComparison {
  live: Counted;
  draft: Counted | null;
}

export interface SimulationResult {
  seed: number;
  /** Null where only the draft has such fights. */
  live: Report | null;
  draft: Report | null;
}

/** The data of each server-sent event of `POST /api/rules/simulate`. */
export type SimulationEvent =
  { done: number; total: number } | { result: SimulationResult } | { refusal: string };
