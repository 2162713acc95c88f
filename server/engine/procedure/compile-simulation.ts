import type { CheckProgram } from "../checks/compile-check.ts";
import { fieldsType } from "../fields/field-type.ts";
import { checkKnown } from "../follow-ups/compile-follow-up.ts";
import type { ValueSource } from "../format/common.ts";
import type { Contests } from "../format/encounter.ts";
import type { Fields } from "../format/field.ts";
import type { Declaration, Game } from "../format/game.ts";
import type { Ruling, SimulationRules, Tactic } from "../format/simulation.ts";
import type { Env } from "../formula/env.ts";
import type { Expr } from "../formula/expr.ts";
import { iteration } from "../formula/lambda.ts";
import type { Scope } from "../formula/scope.ts";
import { Site } from "../formula/site.ts";
import { FLAG, NONE, NUMBER } from "../formula/types.ts";
import { type OperationContext, resultType } from "../operations/compile-operation.ts";
import { asList, mapEntries, member, type Values } from "../values.ts";
import { withRoll, withSheet } from "./tactic-scope.ts";

type Move = Declaration<"moves">;

/** A move to make, if it fits. */
export interface Plan {
  move: string;
  when: Expr;
  input(env: Env): Values;
}

interface TacticProgram extends Plan {
  /** The check whose result the rulings read. */
  check: string | undefined;
  rulings: (Plan & Pick<Ruling, "on">)[];
}

export interface SimulationProgram {
  tactics: TacticProgram[];
  rerolls: { id: string; when: Expr; picks(env: Env, face: number): boolean }[];
  out: Expr;
  goal: Expr;
}

interface Context extends OperationContext {
  game: Game;
  /** The moves that an encounter offers. */
  moves: Move[];
}

export function compileSimulation(context: Context, site: Site): SimulationProgram {
  const { game, sheet } = context;
  const { simulation: rules = {}, contests } = game.encounters ?? {};
  checkKeys(rules, contests, site);
  const own = withSheet(sheet.scope, "before", sheet);
  const tactics = Object.entries(rules.tactics ?? {}).filter(([, { retired }]) => !retired);
  return {
    tactics: tactics.flatMap(([id, tactic]) => {
      const [scope, at] = [withSheet(own, "opponent", sheet), site.at("tactics", id)];
      return contests
        ? compileIntent(tactic, contests, scope, context, at)
        : compileTurn(tactic, scope, context, at);
    }),
    rerolls: compileRerolls(rules, own, context, site.at("rerolls")),
    out: site.at("out").formula(rules.out ?? false, own, FLAG),
    goal: site.at("goal").formula(rules.goal ?? false, own, FLAG),
  };
}

function checkKeys(rules: SimulationRules, contests: Contests | undefined, site: Site): void {
  for (const key of ["out", "goal"] as const) {
    if (!contests || rules[key] === undefined) continue;
    site.at(key).report('Contests end by themselves: give a condition "out: true" instead.');
  }
  if (rules.conclusion === undefined) return;
  const ways = Object.entries(contests?.conclusions ?? {}).filter(([, way]) => way.most_wins);
  const [ids, at] = [ways.map(([id]) => id), site.at("conclusion")];
  checkKnown(rules.conclusion, ids, 'conclusion with "most_wins" called', at);
  if (contests && contests.rounds === undefined) at.report('The contests need "rounds" for this.');
}

function compilePlan(
  source: { when?: Tactic["when"]; with?: Record<string, ValueSource> },
  { id, input: fields = {} }: Pick<Move, "id" | "input">,
  scope: Scope,
  { formulas, sheet }: Context,
  site: Site,
): Plan {
  // The move's own file reports what is wrong with its fields.
  const type = fieldsType(fields, { tables: formulas.tables, sheet: sheet.types }, new Site([]));
  const given = (source.with ? site.at("with") : site).value(source.with ?? {}, scope, type);
  return {
    move: id,
    when: site.condition(source.when, scope),
    input: (env) => asSent(fields, given.run(env) as Values),
  };
}

/** A formula gives an entry as its record, and a form sends its id. */
function asSent(fields: Fields, values: Values): Values {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return mapEntries(Object.fromEntries(given), (value, name) => {
    const field = fields[name];
    if (field?.type === "entry") return member(value, "id");
    const picksEntries = field?.type === "list" && field.of.type === "entry";
    return picksEntries ? asList(value).map((entry) => member(entry, "id")) : value;
  });
}

/** All that an intent can give: the input of the contest's move, and of the defeat. */
export function intentFields({ moves }: Game, { move, defeat, margin }: Contests): Fields {
  const inputOf = (id: string): Fields | undefined => moves.find((each) => each.id === id)?.input;
  const { [margin]: _margin, ...harm } = inputOf(defeat) ?? {};
  return { ...inputOf(move), ...harm };
}

function compileIntent(
  tactic: Tactic,
  contests: Contests,
  scope: Scope,
  context: Context,
  site: Site,
): TacticProgram[] {
  for (const key of ["move", "rulings"] as const) {
    if (tactic[key]) site.at(key).report(`With contests a tactic is an intent, so drop "${key}".`);
  }
  // What is wrong with the contests is reported there, and would only echo here.
  if (site.problems.some(({ path }) => path[0] === "encounters" && path[1] === "contests"))
    return [];
  const input = intentFields(context.game, contests);
  const plan = compilePlan(tactic, { id: contests.move, input }, scope, context, site);
  return [{ ...plan, check: undefined, rulings: [] }];
}

function findMove(id: string, by: "owner" | "staff", { moves }: Context, site: Site): Move[] {
  const fitting = moves.filter((move) => (move.by ?? "owner") === by);
  const ids = fitting.map((move) => move.id);
  checkKnown(id, ids, `${by === "staff" ? "staff" : "player's"} move in encounters called`, site);
  return fitting.filter((move) => move.id === id);
}

function rolledCheck(move: Move, { checks }: Context): CheckProgram | undefined {
  return Object.values(move.checks ?? {})
    .map((use) => checks.get(use.check))
    .find((check) => check && check.dice.length > 0);
}

function compileTurn(tactic: Tactic, scope: Scope, context: Context, site: Site): TacticProgram[] {
  if (tactic.move === undefined) {
    site.report('Without contests, a tactic needs a "move".');
    return [];
  }
  return findMove(tactic.move, "owner", context, site.at("move")).map((move) => {
    const check = rolledCheck(move, context);
    const afterwards = check ? withRoll(scope, resultType(check)) : scope;
    const rulings = (tactic.rulings ?? []).flatMap((ruling, index) => {
      const at = site.at("rulings", index);
      return findMove(ruling.move, "staff", context, at.at("move"))
        .filter(() => !ruling.retired)
        .map((made) => ({ ...compilePlan(ruling, made, afterwards, context, at), on: ruling.on }));
    });
    return { ...compilePlan(tactic, move, scope, context, site), check: check?.id, rulings };
  });
}

function compileRerolls(
  { rerolls = {} }: SimulationRules,
  scope: Scope,
  { game, checks }: Context,
  site: Site,
): SimulationProgram["rerolls"] {
  const free = game.follow_ups.filter(({ reroll, cost }) => reroll && !cost);
  const ids = free.map(({ id }) => id);
  return Object.entries(rerolls).flatMap(([id, { when, dice = true, retired }]) => {
    const at = site.at(id);
    checkKnown(id, ids, "re-roll without a cost called", at);
    const check = checks.get(free.find((each) => each.id === id)?.check ?? "");
    if (!check || retired) return [];
    const rolled = withRoll(scope, resultType(check));
    const each = iteration(rolled, { valueType: NUMBER, keyType: NONE }, ["it"]);
    const test = at.at("dice").formula(dice, each.scope, FLAG);
    const picks = (env: Env, face: number): boolean => {
      each.enter([face, 0]);
      return test.run(env) === true;
    };
    return [{ id, when: at.condition(when, rolled), picks }];
  });
}
