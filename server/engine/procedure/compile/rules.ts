import { type ConstraintProgram, compileConstraints } from "../../constraints.ts";
import { labelOf } from "../../fields/limits.ts";
import type { Action } from "../../format/action.ts";
import type { EncounterRules } from "../../format/encounter.ts";
import type { Game } from "../../format/game.ts";
import type { Step } from "../../format/step.ts";
import type { Budget, Moment } from "../../format/turns.ts";
import { BROKEN_EXPR, constant, type Expr } from "../../formula/expr.ts";
import { onDemand, type Scope } from "../../formula/scope.ts";
import type { RuleProblem, Site } from "../../formula/site.ts";
import {
  FLAG,
  NUMBER,
  type RecordType,
  type RuleTable,
  type ValueType,
} from "../../formula/types.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import { programOf } from "../../program/index.ts";
import type { Places } from "../../program/places.ts";
import { mapEntries } from "../../values.ts";
import { type ActionProgram, type Body, compileAction, compileBody } from "./actions.ts";
import type { AskProgram } from "./ask.ts";
import { type BoardProgram, compileBoard } from "./board.ts";
import { type ConditionProgram, declareConditions, finishCondition } from "./conditions.ts";
import { type FamilyMember, kindsOf } from "./families.ts";
import { compileInput, type DeclaredField, declareStored, type InputProgram } from "./fields.ts";
import { entryTypes, type Members, openType } from "./members.ts";
import { checkActionNames, compileMoves, type MovesProgram } from "./moves.ts";
import { declareScopes } from "./scope.ts";
import { compileSimulation, type SimulationProgram } from "./simulation.ts";
import { type Steps, withName } from "./step-parts.ts";
import { compileSteps } from "./steps.ts";

export interface BudgetProgram extends FamilyMember<Budget> {
  label: string;
  renews: NonNullable<Budget["renews"]>;
  anyTime: boolean;
  amount: () => Expr;
}

/** All that a game's encounters declare, as their formulas and steps find it while they are compiled. */
export interface EncounterDeclarations {
  game: Game;
  actor: ValueType;
  /** By the id of the sheet's list. */
  entries: Map<string, RecordType>;
  /** The tables that were made for fields with `choices`. */
  choices: Map<string, RuleTable>;
  fields: Map<string, DeclaredField>;
  /** What effects can change: those fields, and the sheet's. */
  places: Places;
  conditions: Map<string, ConditionProgram>;
  /** The conditions that put an actor out. */
  disabling: ConditionProgram[];
  budgets: Map<string, BudgetProgram>;
  routines: Map<string, () => Body>;
  asks: Map<string, AskProgram>;
  /** The sheet's fields that steps have been found to change. */
  changed: Set<string>;
  /** The fields and derived values that are read of an actor who may be an NPC. */
  npcReads: Set<string> | undefined;
  scopes: () => { scene: Scope; own: Scope };
}

/** A game's encounters, with their formulas and steps compiled to closures. */
export interface PlayRules
  extends Pick<EncounterDeclarations, "conditions" | "disabling" | "budgets" | "asks" | "npcReads">,
    MovesProgram,
    BoardProgram {
  fields: Map<string, InputProgram>;
  actions: Map<string, ActionProgram>;
  moments: Partial<Record<Moment, Steps>>;
  sortBy: Expr[];
  won: Expr | undefined;
  statBlocks: ConstraintProgram[];
  /** All that decides whether an actor is out. */
  outRestsOn: Set<string>;
  /** The sheet's fields that a write-back can change. */
  lastingFields: string[];
  simulation: SimulationProgram;
}

function byId<Each extends { id: string }>(all: Each[]): Map<string, Each> {
  return new Map(all.map((each) => [each.id, each]));
}

function declareBudgets(book: EncounterDeclarations, site: Site): BudgetProgram[] {
  const { game } = book;
  return kindsOf(game.encounters?.turns?.budgets, programOf(game).tables, site).map((kind) => {
    const { id, source, table, at } = kind;
    const amount = onDemand(id, () => {
      const { own } = book.scopes();
      // A table that is not there has been reported, so reading its row is no second mistake.
      const row = table ? constant({ kind: "row", table }, id) : BROKEN_EXPR;
      const scope = source.table ? withName(own, "it", row) : own;
      return at("amount").formula(source.amount ?? 1, scope, NUMBER);
    });
    const { renews = "turn", any_time: anyTime = false } = source;
    return { ...kind, label: labelOf(source, id), renews, anyTime, amount };
  });
}

function openBook(game: Game, rules: Partial<EncounterRules>, site: Site): EncounterDeclarations {
  const members: Members = new Map();
  const actor = openType("actor", members);
  const { fields, types } = programOf(game).sheet;
  const book: EncounterDeclarations = {
    game,
    actor,
    entries: entryTypes(game, actor),
    choices: new Map(),
    fields: new Map(),
    conditions: new Map(),
    disabling: [],
    budgets: new Map(),
    routines: new Map(),
    asks: new Map(),
    npcReads: new Set(),
    changed: new Set(),
    places: { fields: { ...fields }, types: { ...types } },
    scopes: onDemand("scopes", () => declareScopes(book, members, site)),
  };
  for (const [id, source] of Object.entries(rules.fields ?? {})) {
    const declared = declareStored(id, source, book, site.at("fields", id));
    book.fields.set(id, declared);
    book.places.fields[id] = declared.field;
    book.places.types[id] = declared.type;
  }
  book.budgets = byId(declareBudgets(book, site.at("turns", "budgets")));
  book.conditions = byId(declareConditions(book, site.at("conditions")));
  book.disabling = [...book.conditions.values()].filter(
    ({ source }) => source.out || source.dead || source.dying,
  );
  for (const [id, source] of Object.entries(rules.routines ?? {})) {
    book.routines.set(
      id,
      onDemand(id, () => compileBody(source, book.scopes().own, book, site.at("routines", id))),
    );
  }
  book.scopes();
  for (const id of Object.keys(rules.values ?? {}))
    site.at("values", id).attempt(() => members.get(id)?.());
  return book;
}

/** A field's first value is worked out as its actor joins, and for one that is asked for, before. */
function compileStored(
  declared: DeclaredField,
  book: EncounterDeclarations,
  site: Site,
): InputProgram {
  const { asked, shared, optional, type } = declared.source;
  const { scene, own } = book.scopes();
  if (asked && (shared || type === "actor"))
    site.at("asked").report("This cannot be asked for on joining.");
  if (
    declared.source.default === undefined &&
    !optional &&
    type !== "flag" &&
    !declared.source.many
  ) {
    site.report('A field of an encounter needs a "default", or "optional: true".');
  }
  const scope = shared ? scene : own;
  return compileInput(declared, asked ? programOf(book.game).base : scope, book, site);
}

function compileMoments(
  { moments = {} }: Partial<EncounterRules>,
  book: EncounterDeclarations,
  site: Site,
): PlayRules["moments"] {
  const { house: _house, common: _common, retired: _retired, ...written } = moments;
  return mapEntries(written as Record<string, Step[]>, (steps, moment) => {
    const scope = moment.startsWith("round") ? book.scopes().scene : book.scopes().own;
    return compileSteps(steps, { scope, book }, site.at(moment));
  });
}

function checkArrangement(
  rules: Partial<EncounterRules>,
  { game }: EncounterDeclarations,
  site: Site,
): void {
  const { turns, contests, sides, typed_sides, dated = {} } = rules;
  if (turns && contests) site.at("turns").report('Give either "turns" or "contests".');
  if ([sides, typed_sides, contests].filter(Boolean).length > 1) {
    site
      .at(sides ? "sides" : "typed_sides")
      .report('Give only one of "sides", "typed_sides" and "contests".');
  }
  for (const [id, name] of Object.entries(dated)) {
    const list = game.sheet.find((field) => field.id === id);
    const parts = list?.type === "list" && list.of.type === "record" ? list.of.fields : {};
    const days = Object.keys(parts).filter((part) => parts[part]?.type === "number");
    checkKnown(name, days, `number in the records of "${id}" called`, site.at("dated", id));
  }
}

/** What only characters do may read what a monster lacks. */
function compileFor<Result>(
  book: EncounterDeclarations,
  { characters_only }: Action,
  compile: () => Result,
): Result {
  const { npcReads } = book;
  if (characters_only) book.npcReads = undefined;
  const result = compile();
  book.npcReads = npcReads;
  return result;
}

function compilePlay(game: Game): PlayRules {
  const { site: root, sheet } = programOf(game);
  const [rules, site] = [game.encounters ?? ({} as Partial<EncounterRules>), root.at("encounters")];
  const book = openBook(game, rules, site);
  const { own } = book.scopes();
  const live = Object.entries(rules.actions ?? {}).filter(([, { retired }]) => !retired);
  const compiled = {
    ...compileMoves(game, root),
    ...compileBoard(book, site),
    fields: byId(
      [...book.fields.values()].map((each) =>
        compileStored(each, book, site.at("fields", each.id)),
      ),
    ),
    actions: byId(
      live.map(([id, source]) =>
        compileFor(book, source, () => compileAction(id, source, book, site.at("actions", id))),
      ),
    ),
    moments: compileMoments(rules, book, site.at("moments")),
    sortBy: (rules.turns?.by ?? []).map((by, at) =>
      site.at("turns", "by", at).formula(by, own, NUMBER),
    ),
    won: rules.won === undefined ? undefined : site.at("won").formula(rules.won, own, FLAG),
    statBlocks: compileConstraints(
      Object.entries(rules.stat_blocks ?? {}),
      sheet.scope,
      Object.keys(sheet.fields),
      site.at("stat_blocks"),
    ),
  };
  for (const [id, routine] of book.routines) site.at("routines", id).attempt(routine);
  for (const condition of book.conditions.values())
    condition.at("when").attempt(() => finishCondition(condition));
  for (const { amount, at } of book.budgets.values()) at("amount").attempt(amount);
  checkArrangement(rules, book, site);
  checkActionNames(book, root);
  const { conditions, disabling, budgets, asks, npcReads } = book;
  const simulation = compileSimulation(book, compiled, site.at("simulation"));
  const makesMoves = compiled.moves.length > 0 || rules.contests || rules.closing_move;
  const kept = [...conditions.values()].map(({ source }) => source.kept_in);
  const lastingFields = Object.keys(sheet.fields).filter(
    (id) => makesMoves || book.changed.has(id) || kept.includes(id),
  );
  const outRestsOn = new Set(
    disabling.flatMap(({ when }) => [...(site.attempt(() => when?.())?.reads ?? [])]),
  );
  return {
    ...compiled,
    conditions,
    disabling,
    budgets,
    asks,
    npcReads,
    simulation,
    lastingFields,
    outRestsOn,
  };
}

const compiledRules = new WeakMap<Game, PlayRules>();

export function playRulesOf(game: Game): PlayRules {
  const rules = compiledRules.get(game) ?? compilePlay(game);
  compiledRules.set(game, rules);
  return rules;
}

/** Everything wrong with the meaning of a game whose files have the right shape. */
export function findRuleProblems(game: Game): RuleProblem[] {
  playRulesOf(game);
  return programOf(game).site.problems;
}
