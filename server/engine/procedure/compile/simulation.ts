import { fieldsType } from "../../fields/field-type.ts";
import type { Contests } from "../../format/encounter.ts";
import type { Fields } from "../../format/field.ts";
import type { Declaration, Game } from "../../format/game.ts";
import type { Ruling, SimulationRules, Tactic } from "../../format/simulation.ts";
import { compileEach, type Each } from "../../formula/each.ts";
import type { Expr } from "../../formula/expr.ts";
import { iteration } from "../../formula/lambda.ts";
import { extend, type Scope } from "../../formula/scope.ts";
import { Site } from "../../formula/site.ts";
import { BROKEN, FLAG, NONE, NUMBER, optional, type ValueType } from "../../formula/types.ts";
import type { CheckProgram } from "../../program/compile-check.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import { resultType } from "../../program/compile-operation.ts";
import { programOf } from "../../program/index.ts";
import { member, type Value, type Values } from "../../values.ts";
import { type Frame, keptValue, reading } from "../frame.ts";
import type { InputProgram } from "./fields.ts";
import { BEARER, openType, sheetMembers } from "./members.ts";
import { asSent } from "./moves.ts";
import type { EncounterDeclarations, PlayRules } from "./rules.ts";

type Move = Declaration<"moves">;

/** A move or an action to take, if it fits. */
export interface PlannedAction {
  action: string;
  when: Expr;
  input(frame: Frame): Values;
}

export interface TacticProgram extends PlannedAction, Pick<Tactic, "group" | "any_time"> {
  each?: Each | undefined;
  score?: Expr | undefined;
  /** The check whose result the rulings read. */
  check?: string | undefined;
  rulings?: (PlannedAction & Pick<Ruling, "on">)[];
}

export interface SimulationProgram {
  tactics: TacticProgram[];
  rerolls: { id: string; when: Expr; picks(frame: Frame, face: number): boolean }[];
  opponent: Expr | undefined;
  out: Expr | undefined;
  goal: Expr | undefined;
}

type Context = EncounterDeclarations & Pick<PlayRules, "moves" | "actions">;

function withKept(scope: Scope, name: string, type: ValueType): Scope {
  return extend(scope, [[name, () => keptValue(name, type)]]);
}

export function compileSimulation(
  book: EncounterDeclarations,
  { moves, actions }: Pick<PlayRules, "moves" | "actions">,
  site: Site,
): SimulationProgram {
  const { game, actor } = book;
  const { simulation: rules = {}, contests } = game.encounters ?? {};
  checkKeys(rules, contests, site);
  const joined = openType("group", sheetMembers(book, "joined"));
  const own = extend(book.scopes().own, [
    ["before", () => reading(joined, "before", ({ me }) => me)],
  ]);
  const formula = (key: "opponent" | "out" | "goal", type: ValueType): Expr | undefined =>
    rules[key] === undefined ? undefined : site.at(key).formula(rules[key], own, type);
  const tactics = Object.entries(rules.tactics ?? {}).filter(([, { retired }]) => !retired);
  return {
    tactics: tactics.flatMap(([id, tactic]) =>
      compileTactic(
        tactic,
        withKept(own, "opponent", actor),
        { ...book, moves, actions },
        site.at("tactics", id),
      ),
    ),
    rerolls: compileRerolls(rules, own, game, site.at("rerolls")),
    opponent: formula("opponent", optional(actor)),
    out: formula("out", FLAG),
    goal: formula("goal", FLAG),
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

function compileTactic(
  tactic: Tactic,
  outer: Scope,
  context: Context,
  site: Site,
): TacticProgram[] {
  const each =
    tactic.each === undefined ? undefined : compileEach(tactic.each, outer, site.at("each"));
  const scope = each?.scope ?? outer;
  const score =
    tactic.score === undefined ? undefined : site.at("score").formula(tactic.score, scope, NUMBER);
  const contests = context.game.encounters?.contests;
  const compileOwn = tactic.action === undefined ? compileTurn : compileActionPlan;
  const plans = contests
    ? compileIntent(tactic, contests, scope, context, site)
    : compileOwn(tactic, scope, context, site);
  return plans.map((plan) => ({
    ...plan,
    each,
    score,
    group: tactic.group,
    any_time: tactic.any_time,
  }));
}

function compilePlan(
  source: Pick<Tactic, "when" | "with">,
  action: string,
  { type, send }: { type: ValueType; send(values: Values): Values },
  scope: Scope,
  site: Site,
): PlannedAction {
  const given = (source.with ? site.at("with") : site).value(source.with ?? {}, scope, type);
  return {
    action,
    when: site.condition(source.when, scope),
    input: (frame) => send(given.run(frame) as Values),
  };
}

function moveInput(game: Game, fields: Fields = {}): Parameters<typeof compilePlan>[2] {
  const { tables, sheet } = programOf(game);
  // The move's own file reports what is wrong with its fields.
  const type = fieldsType(fields, { tables, sheet: sheet.types }, new Site([]));
  return { type, send: (values) => asSent(fields, values) };
}

function actionInput(inputs: InputProgram[]): Parameters<typeof compilePlan>[2] {
  const types = inputs.map(({ id, type, initial }) => [id, initial ? optional(type) : type]);
  function send(values: Values): Values {
    const sent: Values = {};
    for (const { id, name, source } of inputs) {
      const idOf = (entry: Value): Value =>
        `${source.of ? `${member(entry, BEARER)}/` : ""}${member(entry, "id")}`;
      const value = values[id];
      if (source.type !== "entry" || value === undefined) sent[name] = value;
      else sent[name] = Array.isArray(value) ? value.map(idOf) : idOf(value);
    }
    return sent;
  }
  return { type: { kind: "record", fields: Object.fromEntries(types) }, send };
}

function compileActionPlan(
  tactic: Tactic,
  scope: Scope,
  { game, actions, asks }: Context,
  site: Site,
): PlannedAction[] {
  const { action: id = "" } = tactic;
  const own = [...actions.values()]
    .filter(({ source }) => source.by !== "staff")
    .map((each) => each.id);
  if (game.encounters?.actions?.[id]?.retired) return [];
  checkKnown(id, [...own, ...asks.keys()], "player's action called", site.at("action"));
  for (const key of ["move", "rulings"] as const) {
    if (tactic[key]) site.at(key).report(`A tactic with an "action" cannot have "${key}".`);
  }
  const { input } = actions.get(id) ?? asks.get(id) ?? {};
  return input ? [compilePlan(tactic, id, actionInput(input), scope, site)] : [];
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
  { game }: Context,
  site: Site,
): PlannedAction[] {
  for (const key of ["move", "action", "rulings"] as const) {
    if (tactic[key]) site.at(key).report(`With contests a tactic is an intent, so drop "${key}".`);
  }
  // What is wrong with the contests is reported there, and would only echo here.
  if (site.problems.some(({ path }) => path[0] === "encounters" && path[1] === "contests"))
    return [];
  return [
    compilePlan(tactic, contests.move, moveInput(game, intentFields(game, contests)), scope, site),
  ];
}

function findMove(id: string, by: "owner" | "staff", { moves }: Context, site: Site): Move[] {
  const fitting = moves.filter((move) => (move.by ?? "owner") === by);
  const ids = fitting.map((move) => move.id);
  checkKnown(id, ids, `${by === "staff" ? "staff" : "player's"} move in encounters called`, site);
  return fitting.filter((move) => move.id === id);
}

function rolledCheck(move: Move, game: Game): CheckProgram | undefined {
  return Object.values(move.checks ?? {})
    .map((use) => programOf(game).checks.get(use.check))
    .find((check) => check && check.dice.length > 0);
}

function compileTurn(tactic: Tactic, scope: Scope, context: Context, site: Site): TacticProgram[] {
  const { game } = context;
  if (tactic.move === undefined) {
    site.report('Without contests, a tactic needs a "move" or an "action".');
    return [];
  }
  return findMove(tactic.move, "owner", context, site.at("move")).map((move) => {
    const check = rolledCheck(move, game);
    const unknown = Object.values(move.checks ?? {}).some(
      (use) => !programOf(game).checks.has(use.check),
    );
    const rolled = check ? resultType(check) : unknown && BROKEN;
    const afterwards = rolled ? withKept(scope, "roll", rolled) : scope;
    const rulings = (tactic.rulings ?? []).flatMap((ruling, index) => {
      const at = site.at("rulings", index);
      return findMove(ruling.move, "staff", context, at.at("move"))
        .filter(() => !ruling.retired)
        .map((made) => ({
          ...compilePlan(ruling, made.id, moveInput(game, made.input), afterwards, at),
          on: ruling.on,
        }));
    });
    return {
      ...compilePlan(tactic, move.id, moveInput(game, move.input), scope, site),
      check: check?.id,
      rulings,
    };
  });
}

function compileRerolls(
  { rerolls = {} }: SimulationRules,
  scope: Scope,
  game: Game,
  site: Site,
): SimulationProgram["rerolls"] {
  const free = game.follow_ups.filter(({ reroll, cost }) => reroll && !cost);
  const ids = free.map(({ id }) => id);
  return Object.entries(rerolls).flatMap(([id, { when, dice = true, retired }]) => {
    const at = site.at(id);
    checkKnown(id, ids, "re-roll without a cost called", at);
    const check = programOf(game).checks.get(free.find((each) => each.id === id)?.check ?? "");
    if (!check || retired) return [];
    const rolled = withKept(scope, "roll", resultType(check));
    const each = iteration(rolled, { valueType: NUMBER, keyType: NONE }, ["it"]);
    const test = at.at("dice").formula(dice, each.scope, FLAG);
    const picks = (frame: Frame, face: number): boolean => {
      each.enter([face, 0]);
      return test.run(frame) === true;
    };
    return [{ id, when: at.condition(when, rolled), picks }];
  });
}
