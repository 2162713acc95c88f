import type { FieldFormulas } from "../../fields/field-formulas.ts";
import type { Contests, EncounterRules } from "../../format/encounter.ts";
import type { Fields } from "../../format/field.ts";
import type { Declaration, Game } from "../../format/game.ts";
import type { Expr } from "../../formula/expr.ts";
import type { Site } from "../../formula/site.ts";
import { NUMBER } from "../../formula/types.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import type { OperationProgram } from "../../program/compile-operation.ts";
import { programOf } from "../../program/index.ts";
import { asList, mapEntries, member, type Values } from "../../values.ts";
import type { EncounterDeclarations } from "./rules.ts";

type Move = Declaration<"moves">;

export interface MovesProgram {
  /** The moves that can be made by themselves. */
  moves: Move[];
  rounds: Expr | undefined;
}

interface Context {
  tables: FieldFormulas["tables"];
  moves: Map<string, OperationProgram>;
}

/** What an encounter offers besides the game's own moves, follow-ups and actions. */
const BUILT_IN = "declare keep_roll set_terms conclude add_note write_note clear_note".split(" ");

/** The part of the rules that names the sheet's own fields and moves. */
export function compileMoves(game: Game, site: Site): MovesProgram {
  const rules: Partial<EncounterRules> = game.encounters ?? {};
  const { base, tables, operations } = programOf(game);
  const context = { tables, moves: operations.get("moves") ?? new Map() };
  const at = site.at("encounters");
  checkMoves(game, at);
  const tracks = game.sheet.filter(({ type }) => type === "track").map(({ id }) => id);
  for (const id of Object.keys(rules.bars ?? {}))
    checkKnown(id, tracks, "track", at.at("bars", id));
  const fields = game.sheet.map(({ id }) => id);
  for (const id of Object.keys(rules.harm ?? {}))
    checkKnown(id, fields, "field", at.at("harm", id));
  const flags = [...context.moves.values()].flatMap((move) => figuresOf(move, "flag"));
  for (const [id, { due }] of Object.entries(rules.notes ?? {})) {
    if (due) checkKnown(due, flags, "move with a labelled flag", at.at("notes", id, "due"));
  }
  if (rules.contests) checkContests(rules.contests, context, at.at("contests"));
  if (rules.contests) checkReserved(rules.contests, context, at.at("contests", "reserved"));

  const rounds = rules.contests?.rounds;
  return {
    moves: offeredMoves(game),
    rounds:
      rounds === undefined ? undefined : at.at("contests", "rounds").formula(rounds, base, NUMBER),
  };
}

function offeredMoves({ moves, encounters }: Game): Move[] {
  const isListed = (move: Move): boolean =>
    encounters?.moves?.includes(move.id) ?? (!move.bulk && !whyUnfit(move));
  return moves.filter(
    (move) => isListed(move) && !move.retired && move.id !== encounters?.contests?.move,
  );
}

export function whyUnfit({ cost, rewards, targets, by, input = {} }: Move): string | undefined {
  if (targets) return 'In an encounter, what has targets is written under "actions".';
  if (cost ?? rewards) {
    return `An encounter pays no currency, so it cannot hold a move with ${cost ? "a cost" : "rewards"}.`;
  }
  const picksEntry = Object.values(input).some(({ type }) => type === "entry");
  if (by === "staff" && picksEntry) return "In an encounter, a staff move cannot pick an entry.";
  return undefined;
}

/** A formula gives an entry as its record, and a form sends its id. */
export function asSent(fields: Fields = {}, values: Values = {}): Values {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return mapEntries(Object.fromEntries(given), (value, name) => {
    const field = fields[name];
    if (field?.type === "entry") return member(value, "id");
    const picksEntries = field?.type === "list" && field.of.type === "entry";
    return picksEntries ? asList(value).map((entry) => member(entry, "id")) : value;
  });
}

/** A request names all that can be done in one way, so no two may share an id. */
export function checkActionNames(
  { game, asks, conditions }: EncounterDeclarations,
  site: Site,
): void {
  const canClear = [...conditions.values()].some(({ when }) => !when);
  const taken = new Set([...BUILT_IN, ...(canClear ? ["clear_condition"] : [])]);
  function claim(id: string, at: Site): void {
    if (taken.has(id)) at.report(`"${id}" is taken. Choose another name.`);
    taken.add(id);
  }
  for (const kind of ["moves", "follow_ups"] as const) {
    for (const { id } of game[kind]) claim(id, site.at(kind, id));
  }
  // An action may stand in for a move that encounters do not offer.
  const offered = offeredMoves(game);
  for (const move of game.moves) if (!offered.includes(move)) taken.delete(move.id);
  for (const id of Object.keys(game.encounters?.actions ?? {}))
    claim(id, site.at("encounters", "actions", id));
  for (const ask of asks.values()) if (ask.id) claim(ask.id, ask.site.at("as"));
  for (const { source, site: at } of asks.values()) {
    for (const [index, id] of source.meanwhile?.entries() ?? [])
      checkKnown(id, [...taken], "action", at.at("meanwhile", index));
  }
}

export function rollsDice({ checks }: Game, move: Move | undefined): boolean {
  return Object.values(move?.checks ?? {}).some((use) =>
    checks.some(({ id, dice }) => id === use.check && dice),
  );
}

function checkMoves(game: Game, site: Site): void {
  const { encounters, moves } = game;
  const check = (id: string | undefined, at: Site): Move | undefined => {
    if (id === undefined) return undefined;
    const ids = moves.map((move) => move.id);
    checkKnown(id, ids, "move", at);
    const move = moves.find((each) => each.id === id);
    const fault = move && whyUnfit(move);
    if (fault) at.report(fault);
    return move;
  };

  for (const [index, id] of encounters?.moves?.entries() ?? []) check(id, site.at("moves", index));
  check(encounters?.contests?.move, site.at("contests", "move"));
  const defeat = site.at("contests", "defeat");
  if (rollsDice(game, check(encounters?.contests?.defeat, defeat)))
    defeat.report(
      `"${encounters?.contests?.defeat}" rolls dice, but a defeat follows from dice that are rolled already. Name a move without any.`,
    );
  const closing = check(encounters?.closing_move, site.at("closing_move"));
  if (closing?.input || rollsDice(game, closing)) {
    site.at("closing_move").report("A closing move has no input and rolls no dice.");
  }
}

function figuresOf({ figures }: OperationProgram, kind?: string): string[] {
  const fitting = figures.filter(
    ({ expr }) => !kind || [kind, "broken"].includes(expr().type.kind),
  );
  return fitting.map(({ id }) => id);
}

function checkContests(contests: Contests, { moves }: Context, site: Site): void {
  if (Object.keys(contests.sides).length < 2) site.at("sides").report("List at least two sides.");
  const [move, defeat] = [moves.get(contests.move), moves.get(contests.defeat)];
  if (!move || !defeat) return;
  checkKnown(contests.score, figuresOf(move, "number"), "labelled number", site.at("score"));
  for (const key of ["won", "lost"] as const) {
    const name = contests[key];
    if (name) checkKnown(name, figuresOf(move), "labelled value", site.at(key));
  }
  const inputs = Object.entries(defeat.source.input ?? {});
  const numbers = inputs.filter(([, { type }]) => type === "number").map(([name]) => name);
  checkKnown(contests.margin, numbers, "number input", site.at("margin"));
  for (const [name] of inputs.filter(([each]) => move.source.input?.[each])) {
    site.at("defeat").report(`Both moves ask for "${name}", and an intent holds them together.`);
  }
}

function checkReserved(
  { defeat, reserved = {} }: Contests,
  { moves, tables }: Context,
  site: Site,
): void {
  const input = moves.get(defeat)?.source.input ?? {};
  const choices = Object.keys(input).filter((name) => input[name]?.type === "choice");
  for (const [name, ids] of Object.entries(reserved)) {
    checkKnown(name, choices, "choice input", site.at(name));
    const field = input[name];
    if (field?.type !== "choice") continue;
    const rows = tables.get(field.table)?.rows.map(({ id }) => id) ?? [];
    for (const [index, id] of ids.entries()) checkKnown(id, rows, "row", site.at(name, index));
  }
}
