import { RuleError } from "../errors.ts";
import { compileFields, type FieldFormulas } from "../fields/field-formulas.ts";
import type { Game } from "../format/game.ts";
import { onDemand } from "../formula/scope.ts";
import { Site, type Watcher } from "../formula/site.ts";
import { groupsOf } from "../groups.ts";
import { nearest } from "../nearest.ts";
import { baseScope, createTables, declareColumns } from "../tables.ts";
import { type CheckProgram, compileCheck } from "./compile-check.ts";
import { compileFollowUp, type FollowUpProgram } from "./compile-follow-up.ts";
import { compileOperation, compileTargets, type OperationProgram } from "./compile-operation.ts";
import { compileSheet, type SheetProgram } from "./compile-sheet.ts";
import { compileTrades, type TradableFields } from "./compile-trades.ts";
import { checkGame, checkSheetRules } from "./cross-checks.ts";
import { factType, type GroupTypes } from "./group-facts.ts";
import { compileMonster } from "./monster.ts";
import { checkRowRules } from "./row-rules.ts";
import { checkSharing } from "./sharing-checks.ts";

const OPERATION_KINDS = ["purchases", "applications", "moves", "corrections", "outcomes"] as const;
export type OperationKind = (typeof OPERATION_KINDS)[number] | "follow_ups";

/** A game with its formulas compiled to closures. */
export interface Program extends FieldFormulas {
  sheet: SheetProgram;
  checks: Map<string, CheckProgram>;
  operations: Map<OperationKind, Map<string, OperationProgram>>;
  followUps: Map<string, FollowUpProgram>;
  tradables: TradableFields;
  /** Gathers its problems. The rules of encounters are compiled through it later, when needed. */
  site: Site;
}

const programs = new WeakMap<Game, Program>();

export function programOf(game: Game): Program {
  // A group is compiled with the game that declares it, whose tables it shares.
  if (!programs.has(game)) compileGame(game.group?.game ?? game);
  return programs.get(game) as Program;
}

/** A copy of the game that plays as it does, with each formula passed through `watcher`. */
export function watchedCopy(game: Game, watcher: Watcher): Game {
  const copy = { ...game };
  compileGame(copy, watcher);
  return copy;
}

function compileGame(game: Game, watcher?: Watcher): void {
  const site = new Site([], [], watcher);
  const tables = createTables(game, site.at("tables"));
  declareColumns(game, { tables }, site.at("tables"));
  const base = baseScope(game, tables);
  const formulas: FieldFormulas = {
    tables,
    base,
    offers: new Map(),
    titles: new Map(),
    notes: new Map(),
  };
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

  const checks = new Map(
    game.checks.map((check) => [
      check.id,
      compileCheck(check, formulas, site.at("checks", check.id)),
    ]),
  );
  // Groups come first, since their members' formulas read them.
  for (const group of groupsOf(game)) {
    programs.set(
      group,
      compileSheetRules(group, formulas, checks, site.at("group_sheets", group.group?.id ?? "")),
    );
  }
  programs.set(game, compileSheetRules(game, formulas, checks, site));
  checkGame(game, site);
}

/** All that belongs to one kind of sheet. */
function compileSheetRules(
  game: Game,
  formulas: FieldFormulas,
  checks: Program["checks"],
  site: Site,
): Program {
  const groups: GroupTypes = new Map(
    groupsOf(game).map((group) => {
      const id = group.group?.id ?? "";
      return [id, onDemand(id, () => factType(group, programOf(group).sheet))];
    }),
  );
  const sheet = compileSheet(game, formulas, groups, site);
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
  compileTargets(operations.get("moves") ?? new Map(), game, site.at("moves"));
  compileMonster(game, sheet, formulas, site.at("monster"));
  const tradables = compileTrades(game, sheet, formulas.base, site.at("trades"));
  checkSheetRules(game, site);
  checkSharing(game, sheet, site);
  return { ...formulas, sheet, checks, operations, followUps, tradables, site };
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
