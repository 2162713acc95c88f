import { compile, type Diagnostic, failingExamples, type RuleFile } from "../compiler/index.ts";
import { renameId } from "../compiler/rename/index.ts";
import {
  exactOdds,
  type Game,
  type OutcomeOdds,
  type Values,
  type Violation,
} from "../engine/index.ts";
import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Report } from "../simulation/report.ts";
import { type Matchup, simulate } from "../simulation/simulate.ts";
import { encounterOdds } from "./encounter-odds.ts";
import { checkPace } from "./pace.ts";
import { readWorkbook, writeWorkbook } from "./workbooks.ts";

export interface Checked {
  ruleSet: RuleSet | null;
  diagnostics: Diagnostic[];
  failingExamples: Diagnostic[];
}

function check(files: readonly RuleFile[]): Checked {
  const { ruleSet, diagnostics } = compile(files);
  return { ruleSet, diagnostics, failingExamples: ruleSet ? failingExamples(ruleSet, files) : [] };
}

function odds(question: { game: Game; check: string; input: Values }): OutcomeOdds[] {
  return exactOdds(question.game, question.check, question.input);
}

function simulateInTime(matchup: Matchup, onProgress: (done: number) => void): Report {
  // The clock starts at the first report, since choosing the fighters' tactics comes before it.
  let first: { done: number; at: number } | undefined;
  return simulate(matchup, (done) => {
    first ??= { done, at: performance.now() };
    checkPace(done - first.done, matchup.fights, (performance.now() - first.at) / 1000);
    onProgress(done);
  });
}

/** Pure work whose length a user decides. Its input and result are plain data. */
export const TASKS = {
  check,
  renameId,
  odds,
  encounterOdds,
  simulate: simulateInTime,
  readWorkbook,
  writeWorkbook,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type TaskMessage = { progress: number } | { result: unknown } | { refusal: Violation[] };
