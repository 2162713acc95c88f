// What groups, trades, the schedule and aimed moves assume of a game's other files.

import { isRequired } from "../fields/limits.ts";
import type { Field } from "../format/field.ts";
import type { Declaration, Game } from "../format/game.ts";
import type { Site } from "../formula/site.ts";
import { groupsOf, openRoles } from "../groups.ts";
import { mapEntries, sameValue, type Value } from "../values.ts";
import { checkKnown } from "./compile-follow-up.ts";
import type { SheetProgram } from "./compile-sheet.ts";

export function checkSharing(game: Game, sheet: SheetProgram, site: Site): void {
  checkSchedule(game, site.at("schedule"));
  checkTargets(game, site);
  checkStandingRules(game, sheet, site);
  if (game.group) checkGroup(game, game.group.game, site);
}

/** The move with this id, if it is one that the rules can make on a sheet unasked. */
function imposedMove(game: Game, id: string, site: Site): Declaration<"moves"> | undefined {
  const moves = game.moves.filter(
    ({ by, targets, retired }) => by === "staff" && !targets && !retired,
  );
  checkKnown(
    id,
    moves.map((move) => move.id),
    'move with "by: staff" called',
    site,
  );
  return moves.find((move) => move.id === id);
}

function checkSchedule(game: Game, site: Site): void {
  for (const [id, entry] of Object.entries(game.schedule ?? {})) {
    for (const key of entry.retired ? [] : (["move", "otherwise"] as const)) {
      const name = entry[key];
      const move = name === undefined ? undefined : imposedMove(game, name, site.at(id, key));
      if (!Object.values(move?.input ?? {}).some(isRequired)) continue;
      site
        .at(id, key)
        .report(`Nobody is there to fill in "${name}". Give each of its inputs a default.`);
    }
  }
}

function checkTargets(game: Game, site: Site): void {
  for (const { id, targets, bulk, input, retired } of game.moves) {
    if (!targets || retired) continue;
    const at = site.at("moves", id, "targets");
    const move = imposedMove(game, targets.move, at.at("move"));
    if (game.group || bulk) at.report("Only one character's move can have targets.");
    if (input?.target_ids) at.report('Its targets are sent as "target_ids", so no input can be.');
    if (move?.cost || Object.values(move?.input ?? {}).some(({ type }) => type === "entry")) {
      at.at("move").report("A move that is made on a target has no cost, and picks no entry.");
    }
    const remake = game.follow_ups.find(
      (each) => (each.reroll ?? each.adds) && each.moves.includes(id),
    );
    if (remake)
      at.report(`"${remake.id}" would roll this again after it has changed other sheets.`);
  }
}

/** A group changes without its members' sheets being judged again. */
function checkStandingRules(game: Game, sheet: SheetProgram, site: Site): void {
  const groupIds = Object.keys(game.group_sheets ?? {});
  function check(reads: Iterable<string>, at: Site): void {
    const id = [...reads]
      .map((read) => read.split(".")[0] ?? "")
      .find((root) => groupIds.includes(root));
    if (id) at.report(`This must hold whatever happens to the ${id}, so it cannot read "${id}".`);
  }
  for (const { id, roots } of sheet.gates) check(roots, site.at("gates", id));
  for (const { source, when } of sheet.endings) check(when.reads, site.at("endings", source.id));
  for (const field of game.sheet)
    check(sheet.sizes.get(field)?.reads ?? [], site.at("sheet", field.id));
}

/** What a field holds and who sees its parts, without its wording and bounds. */
function shapeOf(field: Field): Value {
  const part = (inner: Field): Value => [shapeOf(inner), inner.visibility, isRequired(inner)];
  if (field.type === "record") return mapEntries(field.fields, part);
  return [field.type, "table" in field && field.table, "of" in field && part(field.of)];
}

function checkGroup(group: Game, game: Game, site: Site): void {
  if (openRoles(group).length === 0) site.at("roles").report("A group needs at least one role.");
  for (const { id } of group.sheet.filter(({ id, rolled }) => rolled || id === "role")) {
    site.at("sheet", id).report('A group\'s field is not rolled, and is not called "role".');
  }
  for (const id of Object.keys(group.trades?.fields ?? {})) {
    const shapes = [game, ...groupsOf(game)]
      .filter(({ trades }) => trades?.fields?.[id])
      .flatMap(({ sheet }) => sheet.filter((field) => field.id === id))
      .map(shapeOf);
    if (shapes.every((shape) => sameValue(shape, shapes[0]))) continue;
    site
      .at("trades", "fields", id)
      .report(`To pass between sheets, "${id}" must hold the same on each.`);
  }
}
