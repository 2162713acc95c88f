import { type CheckProgram, compileCheck } from "./checks/compile-check.ts";
import { checkAcrossFiles } from "./cross-checks.ts";
import { RuleError } from "./errors.ts";
import { compileFields, type FieldFormulas } from "./fields/field-formulas.ts";
import { compileFollowUp, type FollowUpProgram } from "./follow-ups/compile-follow-up.ts";
import type { Game } from "./format/game.ts";
import { Site, type Watcher } from "./formula/site.ts";
import { nearest } from "./nearest.ts";
import { compileOperation, type OperationProgram } from "./operations/compile-operation.ts";
import { checkRowRules } from "./row-rules.ts";
import { compileSheet, type SheetProgram } from "./sheet/compile-sheet.ts";
import { baseScope, createTables, declareColumns } from "./tables.ts";

const OPERATION_KINDS = ["purchases", "applications", "moves", "corrections", "outcomes"] as const;
export type OperationKind = (typeof OPERATION_KINDS)[number] | "follow_ups";

/** A game with its formulas compiled to closures. */
export interface Program extends FieldFormulas {
  sheet: SheetProgram;
  checks: Map<string, CheckProgram>;
  operations: Map<OperationKind, Map<string, OperationProgram>>;
  followUps: Map<string, FollowUpProgram>;
  /** Gathers its problems. The rules of encounters are compiled through it later, when needed. */
  site: Site;
}

const programs = new WeakMap<Game, Program>();

export function programOf(game: Game): Program {
  const program = programs.get(game) ?? compileGame(game);
  programs.set(game, program);
  return program;
}

/** A copy of the game that plays as it does, with each formula passed through `watcher`. */
export function watchedCopy(game: Game, watcher: Watcher): Game {
  const copy = { ...game };
  programs.set(copy, compileGame(copy, watcher));
  return copy;
}

function compileGame(game: Game, watcher?: Watcher): Program {
  const site = new Site([], [], watcher);
  const tables = createTables(game, site.at("tables"));
  declareColumns(game, { tables }, site.at("tables"));
  const base = baseScope(game, tables);
  const formulas: FieldFormulas = { tables, base, offers: new Map(), titles: new Map() };
  for (const { id, columns } of game.tables) {
    const fields = tables.get(id)?.columns ?? {};
    compileFields(
      columns,
      { kind: "record", fields },
      base,
      formulas,
      site.at("tables", id, "columns"),
    );
  }

  checkRowRules(game, base, site);

  const sheet = compileSheet(game, formulas, site);
  const checks = new Map(
    game.checks.map((check) => [
      check.id,
      compileCheck(check, formulas, site.at("checks", check.id)),
    ]),
  );
  const context = { formulas, sheet, checks, currencies: game.currencies.map(({ id }) => id) };
  const compileKind = (kind: OperationKind): Map<string, OperationProgram> =>
    new Map(
      game[kind].map((source) => [
        source.id,
        compileOperation(source, context, site.at(kind, source.id)),
      ]),
    );
  const followUps = new Map(
    game.follow_ups.map((source) => [
      source.id,
      compileFollowUp(game, source, context, site.at("follow_ups", source.id)),
    ]),
  );
  const operations: Program["operations"] = new Map(
    OPERATION_KINDS.map((kind) => [kind, compileKind(kind)]),
  );
  operations.set("follow_ups", followUps);
  checkAcrossFiles(game, site);
  return { ...formulas, sheet, checks, operations, followUps, site };
}

function named<Entry>(entries: Map<string, Entry> | undefined, id: string, missing: string): Entry {
  const entry = entries?.get(id);
  if (entry) return entry;
  const suggestion = nearest(id, entries?.keys() ?? []);
  throw new RuleError(suggestion ? `${missing} Did you mean "${suggestion}"?` : missing);
}

export function checkProgram(game: Game, id: string): CheckProgram {
  return named(programOf(game).checks, id, `${game.label} has no check "${id}".`);
}

export function operationProgram(game: Game, kind: OperationKind, id: string): OperationProgram {
  const missing = `${game.label} has no "${id}" among its ${kind}.`;
  return named(programOf(game).operations.get(kind), id, missing);
}
